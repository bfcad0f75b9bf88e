/** Hand-written `.astro` pages join the site here, so that the generated files cover them too. */
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import { site } from '../site/current.ts';
import type { Locale, Page } from '../site/types.ts';

const FILES = import.meta.glob<AstroComponentFactory>(
  ['/src/pages/**/*.astro', '!**/*[[]*/**', '!**/*[[]*', '!**/_*/**', '!**/_*', '!**/{404,500}.astro'],
  { import: 'default' },
);

/** Each is rendered once here, and the layout reports the page that it has made of it. */
export async function addHandWrittenPages(): Promise<void> {
  for (const [file, load] of Object.entries(FILES)) {
    const request = new Request(
      new URL(site.base + file.replace(/^\/src\/pages\/|(index)?\.astro$/g, ''), site.origin),
    );
    const onPage = (page: Page, locale: Locale): void => void (page.source && locale.pages.set(page.key, page));
    const container = await AstroContainer.create();
    await container.renderToString(await load(), { request, locals: { onPage } }).catch((error: Error) => {
      console.warn(`${file.slice(1)} is left out of llms.txt and the search: ${error.message}`);
    });
  }
}
