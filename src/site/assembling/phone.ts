/** `contact.phone` as links. It may hold several numbers, with words between them. */
import { parsePhoneNumber } from 'awesome-phonenumber';
import type { PhonePiece } from '../types.ts';

const DIGITS_AND_SIGNS = /(\(?\+?\d[\d\s()./–-]*\d)/;
/** A slash or a dash also stands within a number, after its area code. */
const BEFORE_ANOTHER = /(\s*\/\s*|\s[–-]\s)(?=\(?0)/g;

const isWholeNumber = (text: string): boolean => text.replace(/\D/g, '').length >= 7;

/** `+49 (0) 541 12-3` dials as `+49541123`. An extension is left out, as most phones would dial it as part of the number. */
function phoneLink(phone: string, country: string): string {
  const main = phone.replace(/[,(]?\s*(durchwahl|dw|app)\b.*/i, '');
  return `tel:${parsePhoneNumber(main, { regionCode: country }).number?.e164 ?? main.replace(/[^\d+]/g, '')}`;
}

function splitBetweenNumbers(run: string): string[] {
  const gaps = [...run.matchAll(BEFORE_ANOTHER)].map(({ 0: gap, index }) => [
    run.slice(0, index),
    gap,
    run.slice(index + gap.length),
  ]);
  const [first, gap, rest] = gaps.find(([before, , after]) => isWholeNumber(before!) && isWholeNumber(after!)) ?? [];
  return rest ? [first!, gap!, ...splitBetweenNumbers(rest)] : [run];
}

/** The whole text in pieces, of which each number has its own link. */
export function phonePieces(phone: string, country: string): PhonePiece[] {
  const pieces = phone.split(DIGITS_AND_SIGNS).flatMap(splitBetweenNumbers).filter(Boolean);
  if (pieces.filter(isWholeNumber).length < 2) return [{ text: phone, link: phoneLink(phone, country) }];
  return pieces.map((text, index) => {
    const isFax = /fax\W*$/i.test(pieces[index - 1] ?? '');
    return isWholeNumber(text) && !isFax ? { text, link: phoneLink(text, country) } : { text };
  });
}
