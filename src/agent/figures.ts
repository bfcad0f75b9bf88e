/** Prices and durations for an agent: plain `[from, to]` numbers, which cost few tokens and need no parsing. */
import type { Answers } from '../inquiry/answers.ts';
import { budgetLimit, estimateOf, type Estimate } from '../inquiry/estimate.ts';
import { NOT_SURE } from '../inquiry/fields.ts';
import { excerpt } from '../inquiry/problems.ts';
import type { Figures, Questionnaire, Range } from '../site/types.ts';

const pair = (range?: Range): number[] | undefined => range && [range.from, range.to];

export function compactFigures({ price, monthly, weeks }: Figures): object {
  return { price: pair(price), monthly: pair(monthly), weeks: pair(weeks) };
}

/** Models compare numbers badly, so they get the outcome in words. */
function againstBudget({ total, overBudget, mustsFit }: Estimate, limit: number, budget: string): string | undefined {
  if (limit === Infinity || !total.price) return undefined;
  const words = {
    within: `Within ${budget}.`,
    partlyAbove: `The lower end is within ${budget}, and the upper end ${Math.round(total.price.to - limit)} above it.`,
    above: `Above ${budget}, by at least ${Math.round(total.price.from - limit)}.`,
  };
  const asides = [mustsFit && 'The must-haves alone are within it.', total.monthly && 'Monthly costs come on top.'];
  return [words[overBudget ?? 'within'], ...asides].filter(Boolean).join(' ');
}

/** Names at most `mostNames` of the items without a price, and counts the rest. */
export function compactEstimate(
  answers: Answers,
  questionnaire: Questionnaire,
  mostNames: number,
  amount?: number,
): object | null {
  const limit = amount ?? budgetLimit(answers, questionnaire);
  // The visitor's own figure may lie anywhere in a band.
  const budget = `${amount === undefined ? 'the chosen budget band, which ends at' : 'the budget of'} ${limit} ${questionnaire.currency}`;
  const estimate = estimateOf(answers, questionnaire, limit);
  if (!estimate) return null;
  const { total, parts, overBudget } = estimate;
  const unpriced = [...estimate.unpriced, ...estimate.withoutService];
  const hasOpenEnd = limit === Infinity && answers.budget && answers.budget !== NOT_SURE;
  return {
    currency: questionnaire.currency,
    ...compactFigures(total),
    mustHave: parts && compactFigures(parts.must),
    niceToHave: parts && compactFigures(parts.nice),
    unpriced: unpriced.length > 0 ? unpriced.slice(0, mostNames) : undefined,
    moreUnpriced: unpriced.length > mostNames ? unpriced.length - mostNames : undefined,
    overBudget: overBudget && { above: 'yes', partlyAbove: 'partly' }[overBudget],
    budget: hasOpenEnd ? 'The chosen budget band has no upper end.' : againstBudget(estimate, limit, budget),
    note: excerpt(questionnaire.text.estimate.noOffer, 200),
  };
}
