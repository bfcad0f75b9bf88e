/** Turns text into the terms of the index, by the same rules in the build and in the browser. */
import type { Stemmer } from './stemmers.ts';

/** With the ends of `C#` and `C++`. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*(?:(?<=\b\p{L})(?:\+\+|#))?/gu;
const HYPHENATED = /(?<!\p{L})\p{L}+(?:[-‑]\p{L}+)+/gu;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const SHORTEST_PART = 3;
/** Beside an unknown part, shorter words turn up by chance, as "age" does in "message". */
const SHORTEST_LONE_PART = 4;
const LONGEST_COMPOUND = 40;

export interface Word {
  /** As it is written. */
  text: string;
  index: number;
}

export function wordsIn(text: string): Word[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    if (!WITHOUT_SPACES.test(word)) return { text: word, index };
    const segments = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(word);
    return [...segments].map((one) => ({ text: one.segment, index: index + one.index }));
  });
}

/** `e-mail` is also one word. */
export const hyphenatedIn = (text: string): Word[] =>
  [...text.matchAll(HYPHENATED)].map(({ 0: word, index }) => ({ text: word, index }));

/** The same words and texts come up at every key. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => results.get(text) ?? results.set(text, work(text)).get(text)!;
}

export class Language {
  private readonly stemmer?: Stemmer;
  private readonly isGerman: boolean;
  /** Words such as "the" and "need", which say nothing about what is wanted. */
  readonly ignored: Set<string>;

  constructor(name: string | undefined, stemmer: Stemmer | undefined, ignoredWords: string) {
    this.stemmer = stemmer;
    this.isGerman = name === 'german';
    this.ignored = new Set(this.words(ignoredWords));
  }

  /** `Osnabrück` and `Osnabruck` become one word; in German, so does `Osnabrueck`. */
  readonly fold = remembered((word) => {
    const bare = word
      .normalize('NFKD')
      .toLowerCase()
      .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+|\u00ad/gu, '')
      .normalize()
      .replaceAll('ß', 'ss')
      .replaceAll('œ', 'oe')
      .replaceAll('ł', 'l');
    return this.isGerman ? bare.replace(/(a|o|(?<![aeq])u)e/g, '$1') : bare;
  });

  words(text: string): string[] {
    return wordsIn(text).map((word) => this.fold(word.text));
  }

  joined(phrase: string): string {
    return this.words(phrase).join('');
  }

  readonly stem = remembered((word) => {
    // Snowball's German leaves the plural of loanwords such as Shops, Apps and Fotos.
    const singular = this.isGerman ? word.replace(/(?<=..[opy])s$/, '') : word;
    return this.stemmer?.(singular) || singular;
  });

  /**
   * The two stems in a compound, such as `onlineshop`. The site's own words are the dictionary.
   * With `isOneEnough`, a long word that it has may stand beside one that it lacks, as in `produktkatalog`.
   */
  parts(word: string, isKnown: (stem: string) => boolean, isOneEnough = false): string[] {
    if (word.length > LONGEST_COMPOUND) return [];
    let best = { parts: [] as string[], length: 0 };
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const parts = halves.map((half) => this.stem(half));
      const known = parts.filter((part) => part.length >= SHORTEST_PART && isKnown(part));
      const length = known.join('').length;
      // What follows a known start must be more than an ending.
      const isLong = length >= SHORTEST_LONE_PART && (known[0] === parts[1] || word.length - cut > SHORTEST_LONE_PART);
      // A word does not consist of its own stem and an ending.
      if (parts[0] === this.stem(word) || length <= best.length) continue;
      if (known.length === 2 || (isOneEnough && isLong)) best = { parts, length };
    }
    return best.parts;
  }
}
