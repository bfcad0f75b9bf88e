/** The shape of `search.json`, and of a hit. */
import type { AsPlainObject } from 'minisearch';

/** The fields of the index, and what a match in each is worth. */
export const WEIGHTS = { names: 8, title: 4, keywords: 3, summary: 2, text: 1 };
export type Field = keyof typeof WEIGHTS;
export const FIELDS = Object.keys(WEIGHTS) as Field[];

export interface StoredPage extends Omit<Hit, 'passage'> {
  /** For passages, a block a line. */
  text?: string;
  /** Where in the text each heading starts. */
  headings?: number[];
}

export interface StoredIndex {
  stemmer?: string;
  ignoredWords: string;
  /** In the site's order. A page's place is its id in the index. */
  pages: StoredPage[];
  index: PackedIndex;
}

export const HIT_TYPES = ['service', 'case', 'post', 'page'] as const;
export type HitType = (typeof HIT_TYPES)[number];

export interface Hit {
  title: string;
  url: string;
  type: HitType;
  summary: string;
  /** Plain text around the match, if the page's text has words of the query that its title and summary lack. */
  passage?: string;
}

/** Per term and field: the step from one page's id to the next, then how often the term is there, and so on. */
type PackedIndex = Omit<AsPlainObject, 'index'> & { index: [term: string, ...fields: number[][]][] };

/** Small numbers compress better than MiniSearch's own ids: at 1,000 pages, the download is 30% smaller. */
export function pack({ index, ...rest }: AsPlainObject): PackedIndex {
  const steps = (counts: Record<string, number> = {}): number[] =>
    Object.entries(counts).flatMap(([id, count], place, all) => [Number(id) - Number(all[place - 1]?.[0] ?? 0), count]);
  return { ...rest, index: index.map(([term, fields]) => [term, ...FIELDS.map((_, field) => steps(fields[field]))]) };
}

export function unpack({ index, ...rest }: PackedIndex): AsPlainObject {
  function counts(steps: number[]): Record<string, number> {
    const byId: Record<string, number> = {};
    for (let place = 0, id = 0; place < steps.length; place += 2) byId[(id += steps[place]!)] = steps[place + 1]!;
    return byId;
  }
  const byField = (fields: number[][]): AsPlainObject['index'][number][1] =>
    Object.fromEntries(fields.flatMap((steps, field) => (steps.length > 0 ? [[field, counts(steps)]] : [])));
  return { ...rest, index: index.map(([term, ...fields]) => [term, byField(fields)]) };
}
