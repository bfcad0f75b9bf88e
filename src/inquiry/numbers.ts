/** Numbers and amounts of money, as people type them. What cannot be read for sure is `NaN`. */
import type { Notation } from '../site/types.ts';

export const decimalSign = (locale: string): string => ((0.5).toLocaleString(locale).includes(',') ? ',' : '.');

/** Digits in groups of three, as in `1,200` or `1.200,50`. It captures the sign between them, and any fraction. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*((?!\1)[.,]\d+)?$/;

/** `1.200` is a thousand and more where a point starts no fraction, or no fraction of three digits is expected. */
export function parseNumber(typed: string, locale: string, { expectsGroups = false } = {}): number {
  const text = typed.replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '').replace('−', '-');
  const [, sign, fraction] = GROUPED.exec(text) ?? [];
  if (!sign) return /^[+-]?\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  const isGrouped = expectsGroups || fraction || sign !== decimalSign(locale) || text.split(sign).length > 2;
  return isGrouped ? Number(text.replaceAll(sign, '').replace(',', '.')) : NaN;
}

/** In lower case: `€`, `eur`, `euro` and `euros`. */
function namesOfCurrency({ currency, locale }: Notation): string[] {
  const nameIn = (currencyDisplay: 'narrowSymbol' | 'symbol' | 'name', amount = 1): string | undefined =>
    new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay, maximumFractionDigits: 0 })
      .formatToParts(amount)
      .find(({ type }) => type === 'currency')?.value;
  const names = [currency, nameIn('narrowSymbol'), nameIn('symbol'), nameIn('name'), nameIn('name', 2)];
  return names.flatMap((name) => name?.toLowerCase() ?? []);
}

/** What stands before the digits, the digits, `k` for a thousand or the dash of `40.000,-`, and what follows. */
const AMOUNT = /^([^\d-]*?) ?(\d[\d.,'’ ]*?) ?(k\b|[.,][-–]{1,2})? ?([^\d.,]*)$/;

/** `40000`, `€40,000`, `40.000,- EUR` or `40k`. Another currency than the site's is not converted. */
export function parseAmount(typed: string, notation: Notation): number {
  const [, before, digits = '', suffix, after] = AMOUNT.exec(typed.toLowerCase().replace(/\s+/g, ' ')) ?? [];
  const words = [before, after].flatMap((word) => word || []);
  if (words.some((word) => !namesOfCurrency(notation).includes(word))) return NaN;
  return parseNumber(digits, notation.locale, { expectsGroups: true }) * (suffix === 'k' ? 1000 : 1);
}
