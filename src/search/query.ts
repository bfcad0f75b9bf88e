/** Reads what was typed as terms of the index. */
import type { default as MiniSearch, SearchOptions } from 'minisearch';
import { isSlip } from './slips.ts';
import { FIELDS } from './stored.ts';
import type { Language } from './words.ts';

/** Something that the query asks for, and the terms that stand for it, each with its weight. */
export type Clause = Map<string, number>;

export interface ParsedQuery {
  clauses: Clause[];
  /** How many words carry meaning, and at least one. */
  length: number;
}

const WEIGHT = { exact: 1, swapped: 0.9, begun: 0.7, part: 0.7, typo: 0.6, longer: 0.3, partOfKnown: 0.2 };
const MOST_WORDS = 24;
const LONGEST_PHRASE = 5;

function swaps(word: string): string[] {
  return [...word.slice(1)].map((_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));
}

export function queryReader(index: MiniSearch, terms: Set<string>, language: Language): (query: string) => ParsedQuery {
  const isKnown = (term: string): boolean => terms.has(term);
  const isMeaningful = (word: string): boolean => !language.ignored.has(word);
  const clause = (weight: number, ...found: string[]): Clause => new Map(found.map((term) => [term, weight]));
  const near = (text: string, options: SearchOptions): string[] => [
    ...new Set(index.search(text, options).flatMap((result) => result.terms)),
  ];

  /** The likeliest reading wins: a word of the site is never taken for a typo. */
  function readWord(word: string): Clause[] {
    const stem = language.stem(word);
    const partsOf = (weight: number, isOneEnough?: boolean): Clause[] =>
      language.parts(word, isKnown, isOneEnough).map((part) => clause(weight, part));
    if (isKnown(stem)) {
      // By its stem too, so that "scanning" finds "scanner".
      const longer = [word, stem].flatMap((form) => (form.length > 3 ? near(form, { prefix: true }) : []));
      return [new Map([...clause(WEIGHT.longer, ...longer), [stem, WEIGHT.exact]]), ...partsOf(WEIGHT.partOfKnown)];
    }
    // A wrong digit makes another number.
    const canBeTypo = word.length > 3 && !/^\d+$/.test(word);
    const typos = (fuzzy: number): string[] =>
      [word, stem].flatMap((form) => near(form, { fuzzy }).filter((term) => isSlip(form, term)));
    const unswapped = (): string[] => swaps(word).map((one) => language.stem(language.fold(one)));
    // One or two letters begin a word on every page.
    const fields = word.length > 2 ? FIELDS : ['names', 'title'];
    const readings: (() => Clause[])[] = [
      () => [clause(WEIGHT.begun, ...near(word, { prefix: true, fields }))],
      () => (canBeTypo ? [clause(WEIGHT.swapped, ...unswapped().filter(isKnown))] : []),
      () => (canBeTypo ? [clause(WEIGHT.typo, ...typos(1))] : []),
      () => partsOf(WEIGHT.part),
      () => (canBeTypo && word.length > 6 ? [clause(WEIGHT.typo, ...typos(2))] : []),
      () => partsOf(WEIGHT.part, true),
    ];
    for (const read of readings) {
      const clauses = read().filter(({ size }) => size > 0);
      if (clauses.length > 0) return clauses;
    }
    return [];
  }

  /** Words that the site writes as one (`web shop`), and names of several words (`who we are`). */
  function readPhrases(words: string[]): Clause[] {
    return words.flatMap((_, start) => {
      const run = words.slice(start, start + LONGEST_PHRASE);
      return run.slice(1).flatMap((_, more) => {
        const phrase = run.slice(0, more + 2);
        const term = language.stem(phrase.join(''));
        // It weighs as much as the words that it stands for.
        return isKnown(term) ? clause(phrase.filter(isMeaningful).length || 1, term) : [];
      });
    });
  }

  return (query) => {
    const words = language.words(query).slice(0, MOST_WORDS);
    const meaningful = new Set(words.filter(isMeaningful));
    const clauses = [...readPhrases(words), ...[...meaningful].flatMap(readWord)];
    // "About" is passed over in a sentence, but on its own it names a page.
    if (clauses.length + meaningful.size === 0 && words.length > 0) clauses.push(...readWord(words.join('')));
    return { clauses, length: meaningful.size || 1 };
  };
}
