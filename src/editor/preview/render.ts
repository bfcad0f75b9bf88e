/** Runs within Vite, which compiles the components: ours and the owner's. */
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import { showSite } from '../../site/current.ts';
import type { Locale, Page, Site } from '../../site/types.ts';

const [PageRoute] = Object.values(
  import.meta.glob<AstroComponentFactory>('../../routes/page.astro', { eager: true, import: 'default' }),
);
const container = await AstroContainer.create();

export function renderPage(site: Site, locale: Locale, page: Page): Promise<string> {
  showSite(site);
  const request = new Request(new URL(page.path, site.origin));
  return container.renderToString(PageRoute!, { props: { locale, page }, request, partial: false });
}
