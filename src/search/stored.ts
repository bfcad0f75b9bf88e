/** The shape of `search.json`. */
import type { AsPlainObject } from 'minisearch';
import type { Hit } from './hit.ts';

/** The fields of the index, and what a match in each is worth. */
export const WEIGHTS = { names: 8, title: 4, keywords: 3, summary: 2, text: 1 };
export type Field = keyof typeof WEIGHTS;
export const FIELDS = Object.keys(WEIGHTS) as Field[];

export interface StoredPage extends Omit<Hit, 'passage'> {
  /** For passages, a block a line. */
  text?: string;
}

export interface StoredIndex {
  stemmer?: string;
  ignoredWords: string;
  /** In the site's order. A page's place is its id in the index. */
  pages: StoredPage[];
  index: PackedIndex;
}

/** Per term and field: the step from one page's id to the next, then how often the term is there, and so on. */
type PackedIndex = Omit<AsPlainObject, 'index'> & { index: [term: string, ...fields: number[][]][] };

/** Small numbers repeat, and so compress far better than MiniSearch's own ids. */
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
