/** Finds leads by names, numbers and references as people type them. Text and query are spelt alike for SQLite's index. */
import transliterate from '@sindresorhus/transliterate';
import type { Database, Filter } from './database.ts';
import type { StoredInquiry } from './inquiries.ts';

/** `Müller`, `Mueller` and `MULLER` all become `muller`. */
function folded(text: string): string {
  const plain = text.replaceAll('´', "'").normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.replace(/(?![a-z])\p{L}/gu, (letter) => transliterate(letter)).replace(/([aou])e+/g, '$1');
}

/** What stands between spaces, in its parts: `O’Brien` gives `o` and `brien`. */
const partsOfWords = (text: string): string[][] =>
  folded(text)
    .split(/\s+/)
    .map((word) => word.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((parts) => parts.length > 0);

const EMAIL = /(?<![^\s@<>,;:()])[^\s@<>,;:()]+@[^\s@<>,;:()]+\.\p{L}{2,}/gu;

const asOneWord = (text: string): string => partsOfWords(text).flat().join('');

/** At least four digits, with whatever people put between them. */
const PHONE = /(?<![\p{L}\p{N}-])[+(]{0,2}\d(?:[\s()./\p{Pd}]{0,3}\d){3,19}(?![\p{L}\p{N}]|-\p{L})/gu;
const FEWEST_DIGITS = 4;

/** Without the zeros that only say how far the call goes. */
const digitsOf = (phone: string): string => phone.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');

/** A word is found by its beginning. So that any part of a number finds it, each of its endings is a word. */
function endingsOf(phone: string): string[] {
  const digits = digitsOf(phone);
  return [...digits].map((_, start) => digits.slice(start)).filter(({ length }) => length >= FEWEST_DIGITS);
}

/** Chinese and Japanese names have no spaces, so theirs are found by any part too. */
const unspacedEndings = (text: string): string[] =>
  (text.match(/(?<!\p{sc=Han})\p{sc=Han}{2,6}(?!\p{sc=Han})/gu) ?? []).flatMap((name) =>
    [...name].map((_, start, signs) => signs.slice(start).join('')),
  );

/** What the visitor wrote or chose, and the team's notes. Neither our own words nor where it came from. */
export function indexLead(database: Database, lead: number, inquiries: StoredInquiry[]): void {
  const sql = "SELECT value FROM events WHERE lead = ? AND kind IN ('note', 'kept')";
  const notes = database.query<{ value: string }>(sql, lead).map(({ value }) => value);
  const answers = inquiries.flatMap(({ reference, brief, answers }) => [
    reference,
    ...brief.filter(({ field }) => field in answers).map(({ value }) => value),
  ]);
  const text = [...answers, ...notes].join(' | ');
  const words = [
    ...partsOfWords(text).flatMap((parts) => [...parts, parts.join('')]),
    ...(text.match(EMAIL) ?? []).map(asOneWord),
    ...(text.match(PHONE) ?? []).flatMap(endingsOf),
    ...unspacedEndings(text),
  ];
  database.query('REPLACE INTO search (rowid, words) VALUES (?, ?)', lead, [...new Set(words)].join(' '));
}

/** What is copied along with a number or an address. */
const LABEL = /\bmailto:|\b(tel(efon)?|phone|fon|mobile?)\b[.:\s]*(?=[+(\d])/gi;

const startingWith = (word: string): string => `"${word}"*`;

function wordsQuery(text: string): string[] {
  return partsOfWords(text).map(
    (parts) => `(${startingWith(parts.join(''))} OR (${parts.map(startingWith).join(' AND ')}))`,
  );
}

function phoneQuery(phone: string): string {
  // The visitor may have left out the country's code, which has up to three digits.
  const hasCountry = /^\(?(\+|00|[1-9]\d{9})/.test(phone);
  const numbers = endingsOf(phone).slice(0, hasCountry ? 4 : 1);
  // It may as well be a year and a postcode, or a reference without letters.
  return `(${[...numbers.map(startingWith), `(${wordsQuery(phone).join(' AND ')})`].join(' OR ')})`;
}

/** The leads that have all that the query names. */
export function matching(query: string): Filter {
  const rest = query.replace(EMAIL, ' ').replace(LABEL, ' ');
  const terms = [
    // Its parts would find other people too, and whoever has asked to be erased is looked up by their address.
    ...(query.match(EMAIL) ?? []).map((address) => `"${asOneWord(address)}"`),
    ...(rest.match(PHONE) ?? []).map(phoneQuery),
    ...wordsQuery(rest.replace(PHONE, ' ')),
  ];
  return terms.length > 0 ? ['id IN (SELECT rowid FROM search WHERE search MATCH ?)', terms.join(' AND ')] : ['0'];
}
