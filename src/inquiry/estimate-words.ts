/** The estimate as the visitor and the owner read it, in the page's language. */
import { figuresLine, formatMoney, isPriced, interpolate } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import type { Estimate } from './estimate.ts';

export interface EstimateWords {
  total: string;
  /** The must-haves and the nice-to-haves, each with its sum. */
  parts: [name: string, figures: string][];
  /** How it adds up. */
  lines: [name: string, figures: string][];
  /** How it compares with the budget. */
  verdict: string;
  notes: string[];
}

function verdictText({ verdict, total, unpriced }: Estimate, questionnaire: Questionnaire): string {
  if (!verdict) return '';
  const { fit, price, budget, mustsFit } = verdict;
  const text = questionnaire.text.estimate;
  // A band may or may not reach the upper end.
  const partly = budget.to < price.to ? text.partlyAbove : text.mayBeAbove;
  const sentences = [
    { within: text.within, partly, over: text.above }[fit],
    mustsFit && text.mustsFit,
    fit !== 'within' && interpolate(text.coveredBy, { amount: formatMoney(price.to, questionnaire) }),
    total.monthly && text.monthlyOnTop,
    unpriced.length > 0 && text.unpricedOnTop,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeEstimate(estimate: Estimate, questionnaire: Questionnaire): EstimateWords {
  const { estimate: text, priorities } = questionnaire.text;
  const { parts } = estimate;
  const lists = (['unpriced', 'later'] as const).filter((list) => estimate[list].length > 0);
  return {
    total: figuresLine(estimate.total, questionnaire),
    parts: (['must', 'nice'] as const)
      .filter((part) => parts && isPriced(parts[part]))
      .map((part) => [priorities[part], figuresLine(parts?.[part] ?? {}, questionnaire)]),
    lines: estimate.lines.map((line) => [line.name, figuresLine(line, questionnaire)]),
    verdict: verdictText(estimate, questionnaire),
    notes: [...lists.map((list) => interpolate(text[list], { items: estimate[list].join('; ') })), text.noOffer],
  };
}
