/** Finds the place in a page's text that shows why it is a hit. */
import type { Word } from './words.ts';

export interface Match extends Word {
  /** Which of the query's clauses it meets. */
  clause: number;
}

const LONGEST = 200;
/** How much may stand before the first match. */
const LEAD = 80;

/** A passage ends with its paragraph. A heading, a question or a label also gets the line after it. */
function restFrom(text: string, index: number): string {
  const [line = '', next] = text.slice(index, index + LONGEST + 1).split('\n');
  if (!next || /[.!。]$/.test(line)) return line;
  return line + (/[?:]$/.test(line) ? ' ' : ' · ') + next;
}

/** From the start of the match's sentence, if that is near. Cuts fall between words. */
function around(text: string, { index, text: word }: Match): string {
  const before = text.slice(Math.max(0, index - LEAD), index);
  const sentence = /^.*(?:\n|[.!?] (?![\d\p{Ll}])|[。！？])/su.exec(before)?.[0].length;
  const isCut = sentence === undefined && index > LEAD;
  const lead = isCut ? `…${before.slice(before.indexOf(' ') + 1)}` : before.slice(sentence);
  const whole = lead + restFrom(text, index);
  if (whole.length <= LONGEST) return whole;
  const cut = whole.slice(0, LONGEST - 1);
  const end = cut.search(/[ ·]+\S*$/);
  return `${end >= lead.length + word.length ? cut.slice(0, end) : cut}…`;
}

/** The first stretch that meets the most clauses, among those that meet one that is still `open`. */
export function passageOf(text: string, matches: Match[], open: Set<number>): string | undefined {
  let best: { start?: Match; count: number } = { count: 0 };
  for (const start of matches) {
    const reach = start.index + Math.min(LONGEST - LEAD, restFrom(text, start.index).length);
    const met = new Set(
      matches.filter(({ index }) => index >= start.index && index < reach).map(({ clause }) => clause),
    );
    if (met.size > best.count && [...met].some((clause) => open.has(clause))) best = { start, count: met.size };
  }
  return best.start && around(text, best.start).toWellFormed();
}
