/** One search for people and agents. The build writes the index; the browser loads it on first use. */
import MiniSearch, { type AsPlainObject, type Options, type SearchResult } from 'minisearch';
import type { Hit, HitType } from './hit.ts';

export interface SearchDocument extends Hit {
  text: string;
}

/** `Osnabrück`, `Osnabrueck` and `Osnabruck` become one word. */
function fold(term: string): string {
  return term
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1');
}

const OPTIONS: Options<SearchDocument> = {
  idField: 'url',
  fields: ['title', 'summary', 'text'],
  storeFields: ['title', 'type', 'summary'],
  processTerm: fold,
  searchOptions: {
    boost: { title: 5, summary: 2 },
    boostDocument: (_id, _term, stored) => (stored?.type === 'service' ? 1.5 : 1),
    prefix: (term) => term.length > 1,
    // Two swapped letters count as two edits.
    fuzzy: (term) => (term.length > 5 ? 2 : term.length > 3 && 1),
  },
};

export function buildIndex(documents: SearchDocument[]): AsPlainObject {
  const index = new MiniSearch(OPTIONS);
  index.addAll(documents);
  return index.toJSON();
}

export type Search = (query: string, type?: HitType) => Hit[];

export function openIndex(stored: AsPlainObject): Search {
  const index = MiniSearch.loadJS(stored, OPTIONS);
  return (query, wanted) => {
    const filter = ({ type }: SearchResult): boolean => !wanted || type === wanted;
    const withAllWords = index.search(query, { filter, combineWith: 'AND' });
    const found = withAllWords.length > 0 ? withAllWords : index.search(query, { filter });
    return found.map(({ title, id, type, summary }) => ({ title, url: id, type, summary }));
  };
}
