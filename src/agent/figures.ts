/** Prices and durations for an agent: plain `[from, to]` numbers, which cost few tokens and need no parsing. */
import type { Answers } from '../inquiry/answers.ts';
import { estimateOf } from '../inquiry/estimate.ts';
import type { Figures, Offer, Range } from '../site/types.ts';

const pair = (range?: Range): number[] | undefined => range && [range.from, range.to];

export function compactFigures({ price, monthly, weeks }: Figures): object {
  return { price: pair(price), monthly: pair(monthly), weeks: pair(weeks) };
}

/** Names at most `mostNames` of the items without a price, and counts the rest. */
export function compactEstimate(answers: Answers, offer: Offer, mostNames: number): object | null {
  const estimate = estimateOf(answers, offer);
  if (!estimate) return null;
  const { total, parts, overBudget } = estimate;
  const unpriced = [...estimate.unpriced, ...estimate.withoutService];
  return {
    currency: offer.currency,
    ...compactFigures(total),
    mustHave: parts && compactFigures(parts.must),
    niceToHave: parts && compactFigures(parts.nice),
    unpriced: unpriced.length > 0 ? unpriced.slice(0, mostNames) : undefined,
    moreUnpriced: unpriced.length > mostNames ? unpriced.length - mostNames : undefined,
    overBudget: overBudget && { above: 'yes', partlyAbove: 'partly' }[overBudget],
    note: 'Indicative, not an offer.',
  };
}
