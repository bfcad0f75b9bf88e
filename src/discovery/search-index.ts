import { buildIndex, type SearchDocument, type StoredIndex } from '../search/engine.ts';
import { HIT_TYPES } from '../search/hit.ts';
import { isListed } from '../site/addresses.ts';
import type { Edition, Page, Site } from '../site/types.ts';
import { ownText } from './page-text.ts';

function keywordsOf(page: Page, { text, details }: Edition): (string | undefined)[] {
  if (page.kind === 'service') return [page.id, ...page.queries, ...page.features.map(({ name }) => name)];
  if (page.kind === 'post') return page.tags.map(({ label }) => label);
  if (page.kind === 'contact') return [text.search.contactWords, details.email, details.phone, details.address];
  return [];
}

export function searchIndex(site: Site, edition: Edition): StoredIndex {
  const pages = [...edition.pages.values()].filter((page) => isListed(page) && !(page.kind === 'blog' && page.parent));
  return buildIndex(
    pages.map((page): SearchDocument => ({
      title: page.title,
      url: page.path,
      type: HIT_TYPES.find((type) => type === page.kind) ?? 'page',
      summary: page.summary,
      keywords: [...page.keywords, ...keywordsOf(page, edition)].join(' '),
      // Without the addresses of links.
      text: `${page.headline} ${ownText(site, edition, page).replace(/\]\([^)]*\)/g, ' ')}`,
    })),
    edition.text.search.ignoredWords,
  );
}
