/** One search for people and agents. The build writes the index; the browser loads it on first use. */
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import type { Hit, HitType } from './hit.ts';

export interface SearchDocument extends Hit {
  /** Words that people look for it by. */
  keywords: string;
  text: string;
}

export interface StoredIndex {
  /** Words such as "the" and "need", which say nothing about what is wanted. */
  ignored: string[];
  index: AsPlainObject;
}

/** A hit that scores less than this share of the best is noise. */
const LEAST_SHARE = 0.1;
const SHORTEST_PART = 4;

/** `Osnabrück`, `Osnabrueck` and `Osnabruck` become one word. */
function fold(term: string): string {
  return term
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1');
}

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A compound also counts as its last part, if that is a word of this site: `onlineshop` as `shop`. */
function termsIn(text: string, ignored: Set<string>, known: Set<string>): string[] {
  return wordsIn(text)
    .filter((word) => !ignored.has(word))
    .flatMap((word) => {
      const endings = Array.from({ length: word.length - SHORTEST_PART - 2 }, (_, index) => word.slice(index + 3));
      return [word, endings.find((ending) => known.has(ending)) ?? []].flat();
    });
}

function optionsFor(ignored: Set<string>, known: Set<string>): Options<SearchDocument> {
  return {
    idField: 'url',
    fields: ['title', 'keywords', 'summary', 'text'],
    storeFields: ['title', 'type', 'summary'],
    tokenize: (text) => termsIn(text, ignored, known),
    searchOptions: {
      boost: { title: 4, keywords: 3, summary: 2 },
      boostDocument: (_id, _term, stored) => (stored?.type === 'service' ? 2 : 1),
      prefix: (term) => term.length > 2,
      // Two swapped letters count as two edits.
      fuzzy: (term) => !known.has(term) && (term.length > 6 ? 2 : term.length > 3 && 1),
      weights: { prefix: 0.8, fuzzy: 0.4 },
    },
  };
}

export function buildIndex(documents: SearchDocument[], ignoredWords: string): StoredIndex {
  const ignored = new Set(wordsIn(ignoredWords));
  const words = documents.flatMap(({ title, keywords, summary, text }) =>
    wordsIn(`${title} ${keywords} ${summary} ${text}`),
  );
  const index = new MiniSearch(optionsFor(ignored, new Set(words.filter((word) => !ignored.has(word)))));
  index.addAll(documents);
  return { ignored: [...ignored], index: index.toJSON() };
}

export type Search = (query: string, type?: HitType) => Hit[];

export function openIndex(stored: StoredIndex): Search {
  const known = new Set(stored.index.index.map(([term]) => term));
  const index = MiniSearch.loadJS(stored.index, optionsFor(new Set(stored.ignored), known));
  return (query, wanted) => {
    const filter = ({ type }: Record<string, unknown>): boolean => !wanted || type === wanted;
    const found = index.search(query, { filter });
    const least = (found[0]?.score ?? 0) * LEAST_SHARE;
    return found
      .filter(({ score }) => score >= least)
      .map(({ title, id, type, summary }) => ({ title, url: id, type, summary }));
  };
}
