/** Numbers and amounts of money, as people type them. What cannot be read for sure is `NaN`. */
import type { Notation } from '../site/types.ts';

export const decimalSign = (locale: string): string => ((0.5).toLocaleString(locale).includes(',') ? ',' : '.');

/** Digits in groups of three, as in `1,200` or `1.200,50`. It captures the sign between them, and any fraction. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*((?!\1)[.,]\d+)?$/;

/** With `expectsGroups`, as for money or a count, `1.200` is twelve hundred in any language. */
export function parseNumber(typed: string, locale: string, { expectsGroups = false } = {}): number {
  const text = typed.replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '').replace('−', '-');
  const [, sign, fraction] = GROUPED.exec(text) ?? [];
  if (!sign) return /^[+-]?\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  // In English, `1.200` alone could also be a little over one.
  const couldBeFraction = sign === decimalSign(locale) && !fraction && text.split(sign).length === 2;
  return couldBeFraction && !expectsGroups ? NaN : Number(text.replaceAll(sign, '').replace(',', '.'));
}

/** Takes `€`, `eur`, `euro` or `euros` off either end of a text in lower case. */
function withoutCurrency(text: string, { currency, locale }: Notation): string {
  const nameIn = (currencyDisplay: 'narrowSymbol' | 'symbol' | 'name', amount = 1): string | undefined =>
    new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay, maximumFractionDigits: 0 })
      .formatToParts(amount)
      .find(({ type }) => type === 'currency')?.value;
  const longestFirst = [nameIn('name', 2), nameIn('name'), currency, nameIn('symbol'), nameIn('narrowSymbol')];
  const name = longestFirst.map((one) => one!.toLowerCase()).find((one) => text.startsWith(one) || text.endsWith(one));
  return text.replace(name ?? '', '').trim();
}

/** `40000`, `€40,000`, `40.000,- EUR` or `40k`. Another currency than the site's is not converted. */
export function parseAmount(typed: string, notation: Notation): number {
  const bare = /^[\d.,]+$/.test(typed) ? typed : withoutCurrency(typed.toLowerCase(), notation);
  const [, thousands] = /^(\d+(?:[.,]\d\d?)?)\s?k$/.exec(bare) ?? [];
  if (thousands) return parseNumber(thousands, notation.locale) * 1000;
  return parseNumber(bare.replace(/[.,][-–]+$/, ''), notation.locale, { expectsGroups: true });
}
