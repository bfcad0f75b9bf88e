import type { SitemapOptions } from '@astrojs/sitemap';
import { absolute, allPages, isListed, translationsOf } from '../site/addresses.ts';
import type { Site } from '../site/types.ts';

/** Paths are translated, so the integration cannot pair the languages by itself. */
export function sitemapOptions(site: Site): SitemapOptions {
  const pages = new Map(allPages(site).map(({ page }) => [absolute(site, page.path), page]));
  return {
    serialize({ url }) {
      const page = pages.get(url);
      if (!page || !isListed(page)) return undefined;
      const links = translationsOf(site, page).map((one) => ({ lang: one.language, url: absolute(site, one.path) }));
      return { url, links: links.length > 1 ? links : undefined };
    },
  };
}
