import type { AsPlainObject } from 'minisearch';
import { buildIndex, type SearchDocument } from '../search/engine.ts';
import { HIT_TYPES } from '../search/hit.ts';
import { isListed } from '../site/addresses.ts';
import type { Edition, Page } from '../site/types.ts';

function wordsOf(page: Page): string {
  return [
    page.headline,
    ...page.highlights,
    ...page.steps.flatMap(({ title, text }) => [title, text]),
    ...page.questions.flatMap(({ question, answer }) => [question, answer]),
    ...(page.kind === 'service' ? [page.id, ...page.features.flatMap(({ name, summary }) => [name, summary])] : []),
    ...(page.kind === 'post' ? page.tags.map(({ label }) => label) : []),
    // Without the addresses of links, and the signs that would cling to a word.
    page.body.markdown.replace(/\]\([^)]*\)|[`|<>=~+$]/g, ' '),
  ].join(' ');
}

export function searchIndex(edition: Edition): AsPlainObject {
  const pages = [...edition.pages.values()].filter((page) => isListed(page) && !(page.kind === 'blog' && page.parent));
  return buildIndex(
    pages.map((page): SearchDocument => ({
      title: page.title,
      url: page.path,
      type: HIT_TYPES.find((type) => type === page.kind) ?? 'page',
      summary: page.summary,
      text: wordsOf(page),
    })),
  );
}
