import type { RSSOptions } from '@astrojs/rss';
import { absolute, isListed } from '../site/addresses.ts';
import type { Locale, Site } from '../site/types.ts';

const NEWEST = 50;

export function feedOf(site: Site, { text, root, language, posts }: Locale): RSSOptions {
  return {
    title: `${site.config.name}: ${text.sections.blog.title}`,
    description: text.sections.blog.summary,
    site: absolute(site, root),
    customData: `<language>${language}</language>`,
    items: posts
      .filter(isListed)
      .slice(0, NEWEST)
      .map(({ title, summary, path, date, tags }) => ({
        title,
        // Readers take a description for HTML.
        description: summary.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
        link: absolute(site, path),
        pubDate: date ? new Date(date) : undefined,
        categories: tags.map(({ label }) => label),
      })),
  };
}
