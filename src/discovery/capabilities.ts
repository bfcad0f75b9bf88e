/** `/capabilities.json`: every tool's schema and pages, and the link's format, for those who cannot run the page. */
import { DECLARATIVE_TOOL } from '../agent/declarative-form.ts';
import { absolute } from '../site/addresses.ts';
import type { Locale, Site } from '../site/types.ts';
import { linkFormat } from './link-guide.ts';
import { allTools } from './tool-data.ts';

export function capabilities(site: Site, locale: Locale): object {
  return {
    name: site.config.name,
    url: absolute(site, locale.root),
    language: locale.language,
    languages: Object.fromEntries(
      site.locales.map(({ language, root }) => [language, absolute(site, `${root}capabilities.json`)]),
    ),
    tools: allTools(site, locale).map((tool) => ({
      ...tool,
      kind: tool.name === DECLARATIVE_TOOL.name ? 'declarative' : 'imperative',
    })),
    preparedLink: linkFormat(site, locale),
  };
}
