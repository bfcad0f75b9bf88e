/** Prices by the unit: what a quantity costs. */
import type { Range, Rates } from '../site/types.ts';

export interface Product {
  rate: Range;
  /** The quantity times the rate. */
  sum: Range;
  /** What is charged, which is more than the sum if that is below the minimum. */
  charged: Range;
  /** Only if it makes a difference. */
  minimum?: number;
}

/** In cents, and rid of the binary error that would round half a cent down. */
const times = (quantity: number, amount: number): number =>
  Math.round(Number((Math.round(amount * 100) * quantity).toPrecision(15))) / 100;

const mapRange = ({ from, to }: Range, change: (amount: number) => number): Range => ({
  from: change(from),
  to: change(to),
});

export function productOf(quantity: number, { tiers, minimum = 0 }: Rates): Product {
  const { rate } = tiers.findLast(({ from }) => from <= quantity)!;
  const sum = mapRange(rate, (amount) => times(quantity, amount));
  const charged = mapRange(sum, (amount) => Math.max(amount, minimum));
  return { rate, sum, charged, minimum: sum.from < minimum ? minimum : undefined };
}
