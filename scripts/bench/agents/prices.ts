/** Stands in for a model that reads prices out of a text. */
import type { Notation, Range } from '../../../src/site/types.ts';

const AMOUNT = String.raw`\d(?:[.,'’\u00a0\u202f]?\d)*`;

const numberIn = (amount: string): number => Number(amount.replace(/\D/g, ''));

/** The first range of whole amounts in a text, such as `€18,000 – €28,000` or `18.000 € – 28.000 €`. */
export function rangeIn(text: string): Range | undefined {
  const [, from, to] = new RegExp(String.raw`(${AMOUNT})[^\d\n–]{0,5}–[^\d\n]{0,6}(${AMOUNT})`).exec(text) ?? [];
  return from && to ? { from: numberIn(from), to: numberIn(to) } : undefined;
}

/** By name, the first price that follows it before the next name does. */
export function startingPricesIn(text: string, names: string[], { locale, currency }: Notation): Map<string, number> {
  const parts = new Intl.NumberFormat(locale, { style: 'currency', currency }).formatToParts(1);
  const sign = RegExp.escape(parts.find(({ type }) => type === 'currency')!.value);
  const price = new RegExp(String.raw`${sign}\s?${AMOUNT}|${AMOUNT}\s?${sign}`);
  const longestFirst = names.toSorted((a, b) => b.length - a.length).map(RegExp.escape);
  const anyName = String.raw`(?<!\p{L})(?:${longestFirst.join('|')})(?!\p{L})`;

  const prices = new Map<string, number>();
  for (const [, name = '', after = ''] of text.matchAll(new RegExp(`(${anyName})(.*?)(?=${anyName}|$)`, 'gsu'))) {
    const [amount] = price.exec(after) ?? [];
    if (amount && !prices.has(name)) prices.set(name, numberIn(amount));
  }
  return prices;
}

export const namesWithin = (budget: number, prices: Iterable<[name: string, price: number]>): string[] =>
  [...prices].filter(([, price]) => price <= budget).map(([name]) => name);
