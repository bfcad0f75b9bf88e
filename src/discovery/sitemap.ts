import type { SitemapOptions } from '@astrojs/sitemap';
import { absolute, allPages, isListed, translationsOf } from '../site/addresses.ts';
import type { Page, Site } from '../site/types.ts';

/** Only a date that the owner has given: one from the build or the disk would be wrong after each checkout. */
function lastChange(page: Page): string | undefined {
  const days =
    page.kind === 'blog'
      ? page.posts.map(lastChange)
      : [page.updated ?? (page.kind === 'post' ? page.date : undefined)];
  return days.filter(Boolean).sort().at(-1);
}

/** Paths are translated, so the integration cannot pair the languages by itself. */
export function sitemapOptions(site: Site): SitemapOptions {
  let pages: Map<string, Page> | undefined;
  return {
    serialize({ url }) {
      // Hand-written pages join the site during the build.
      pages ??= new Map(allPages(site).map(({ page }) => [absolute(site, page.path), page]));
      const page = pages.get(url);
      if (!page) return url.endsWith('/404/') ? undefined : { url };
      const links = translationsOf(site, page)
        .filter(isListed)
        .map((one) => ({ lang: one.language, url: absolute(site, one.path) }));
      return isListed(page)
        ? { url, links: links.length > 1 ? links : undefined, lastmod: lastChange(page) }
        : undefined;
    },
  };
}
