import { buildIndex, type SearchDocument, type StoredIndex } from '../search/engine.ts';
import { HIT_TYPES } from '../search/hit.ts';
import { isListed } from '../site/addresses.ts';
import type { Edition, Page } from '../site/types.ts';

function wordsOf(page: Page): string {
  return [
    page.headline,
    ...page.highlights,
    ...page.steps.flatMap(({ title, text }) => [title, text]),
    ...page.questions.flatMap(({ question, answer }) => [question, answer]),
    ...(page.kind === 'service' ? page.features.map(({ summary }) => summary) : []),
    // Without the addresses of links.
    page.body.markdown.replace(/\]\([^)]*\)/g, ' '),
  ].join(' ');
}

function keywordsOf(page: Page, { text, details }: Edition): (string | undefined)[] {
  if (page.kind === 'service') return [page.id, ...page.queries, ...page.features.map(({ name }) => name)];
  if (page.kind === 'post') return page.tags.map(({ label }) => label);
  if (page.kind === 'contact') return [text.search.contactWords, details.email, details.phone, details.address];
  return [];
}

export function searchIndex(edition: Edition): StoredIndex {
  const pages = [...edition.pages.values()].filter((page) => isListed(page) && !(page.kind === 'blog' && page.parent));
  return buildIndex(
    pages.map((page): SearchDocument => ({
      title: page.title,
      url: page.path,
      type: HIT_TYPES.find((type) => type === page.kind) ?? 'page',
      summary: page.summary,
      keywords: keywordsOf(page, edition).join(' '),
      text: wordsOf(page),
    })),
    edition.text.search.ignoredWords,
  );
}
