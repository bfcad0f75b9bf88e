/** Breaks a headline into lines of about the same length. */

export interface Word {
  /** With the space or hyphen that ends it. */
  text: string;
  width: number;
}

/** After a space or a hyphen, and before each sign of the scripts that have no spaces. */
const MAY_BREAK = /(?<= |\p{L}[-–—/](?! ))|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u;

export const wordsOf = (text: string): string[] => text.split(MAY_BREAK);

const widthOf = (words: Word[]): number => words.reduce((sum, { width }) => sum + width, 0);

/** Each line takes as many words as fit, and at least one. */
function fill(words: Word[], width: number): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && widthOf(last) + word.width <= width) last.push(word);
    else lines.push([word]);
  }
  return lines;
}

const NARROWING = 0.02;

/** As narrow as the words can stand without a further line. */
function balance(words: Word[], width: number): Word[][] {
  let lines = fill(words, width);
  for (let share = 1 - NARROWING; share > 0; share -= NARROWING) {
    const narrower = fill(words, width * share);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines;
}

const textOf = (words: Word[]): string =>
  words
    .map(({ text }) => text)
    .join('')
    .trim();

/** What needs more than `most` lines is cut, and ends in the `ellipsis`. */
export function breakLines(words: Word[], width: number, most: number, ellipsis: Word): string[] {
  const lines = fill(words, width);
  if (lines.length <= most) return balance(words, width).map(textOf);
  const [last] = fill(lines[most - 1]!, width - ellipsis.width);
  return [...lines.slice(0, most - 1).map(textOf), textOf(last!) + ellipsis.text];
}
