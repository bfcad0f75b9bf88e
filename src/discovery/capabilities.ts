/** `/capabilities.json`: every tool's schema and pages, and the link's format, for those who cannot run the page. */
import { DECLARATIVE_TOOL } from '../agent/declarative-form.ts';
import { absolute } from '../site/addresses.ts';
import type { Edition, Site } from '../site/types.ts';
import { linkFormat } from './link-guide.ts';
import { allTools } from './tool-data.ts';

export function capabilities(site: Site, edition: Edition): object {
  return {
    name: site.config.name,
    url: absolute(site, edition.root),
    language: edition.language,
    languages: Object.fromEntries(
      site.editions.map(({ language, root }) => [language, absolute(site, `${root}capabilities.json`)]),
    ),
    tools: allTools(site, edition).map((tool) => ({
      ...tool,
      kind: tool.name === DECLARATIVE_TOOL.name ? 'declarative' : 'imperative',
    })),
    preparedLink: linkFormat(site, edition),
  };
}
