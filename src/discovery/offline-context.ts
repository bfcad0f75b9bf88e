/** Lets the tools run outside a browser, as if on the home page: for the worked example and the tests. */
import type { SiteContext } from '../agent/context.ts';
import { absolute, allPages } from '../site/addresses.ts';
import type { Locale, Site } from '../site/types.ts';
import { markdownTwin } from './page-text.ts';
import { searchIndex } from './search-index.ts';
import { siteFacts } from './tool-data.ts';

export function offlineContext(site: Site, locale: Locale): SiteContext {
  return {
    site: siteFacts(site, locale),
    pageUrl: absolute(site, locale.root),
    loadSearch: async () => (await import('../search/engine.ts')).openIndex(searchIndex(site, locale)),
    async loadText(path) {
      const found = allPages(site).find(({ page }) => page.path === path)!;
      return markdownTwin(site, found.locale, found.page);
    },
    navigate: () => {},
  };
}
