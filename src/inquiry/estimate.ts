/** An indicative range: every must and nice item that has a price, plus the base packages beneath them and of the chosen services. */
import { figuresLine, isPriced, say } from '../site/format.ts';
import type { Figures, Offer, OfferedService, Range } from '../site/types.ts';
import type { Answers, ScopeItem } from './answers.ts';
import { featureOf, itemName } from './scope.ts';

interface Line extends Figures {
  name: string;
  optional: boolean;
}

export interface Estimate {
  total: Figures;
  /** The total without the nice-to-haves, if there are any. */
  mustOnly?: Figures;
  lines: Line[];
  /** Services that are not chosen, but whose base package a counted feature builds on. */
  impliedServices: string[];
  /** Names of what counts but has no price. */
  unpriced: string[];
  later: string[];
  /** Compares the one-off price with the budget's upper end. */
  overBudget?: 'above' | 'partlyAbove';
}

export function chosenServices({ primaryService, additionalServices }: Answers, offer: Offer): OfferedService[] {
  const ids = [...new Set([primaryService, ...additionalServices])];
  return ids.flatMap((id) => offer.services.find((service) => service.id === id) ?? []);
}

function sum(lines: Figures[]): Figures {
  const add = (figure: keyof Figures): Range | undefined => {
    const ranges = lines.flatMap((line) => line[figure] ?? []);
    // In hundredths, so that cents add up exactly.
    const end = (key: keyof Range): number =>
      ranges.reduce((total, one) => total + Math.round(one[key] * 100), 0) / 100;
    return ranges.length > 0 ? { from: end('from'), to: end('to') } : undefined;
  };
  return { price: add('price'), monthly: add('monthly'), weeks: add('weeks') };
}

/** `undefined` while nothing that counts has a price. */
export function estimateOf(answers: Answers, offer: Offer): Estimate | undefined {
  const toLine = (name: string, optional: boolean, { price, monthly, weeks }: Figures = {}): Line => ({
    name,
    optional,
    price,
    monthly,
    weeks,
  });
  const items = answers.scope.filter(({ priority }) => priority !== 'later');
  const itemsOf = ({ features }: OfferedService): ScopeItem[] =>
    items.filter(({ item }) => features.some(({ id }) => id === item));
  const baseLine = (service: OfferedService, optional: boolean): Line =>
    toLine(say(offer.text.estimate.base, { service: service.name }), optional, service);

  const chosen = chosenServices(answers, offer);
  const implied = offer.services.filter((service) => !chosen.includes(service) && itemsOf(service).length > 0);
  const counted = [
    ...chosen.map((service) => baseLine(service, false)),
    ...implied.map((service) =>
      baseLine(
        service,
        itemsOf(service).every(({ priority }) => priority === 'nice'),
      ),
    ),
    ...items.map(({ item, priority }) => toLine(itemName(item, offer), priority === 'nice', featureOf(item, offer))),
  ];
  const lines = counted.filter(isPriced);
  if (lines.length === 0) return undefined;

  const total = sum(lines);
  const musts = lines.filter(({ optional }) => !optional);
  const limit = offer.budgets.find(({ id }) => id === answers.budget)?.to ?? Infinity;
  const { from = 0, to = 0 } = total.price ?? {};
  return {
    total,
    mustOnly: musts.length > 0 && musts.length < lines.length ? sum(musts) : undefined,
    lines,
    impliedServices: implied.map(({ id }) => id),
    unpriced: counted.filter((line) => !lines.includes(line)).map(({ name }) => name),
    later: answers.scope.filter(({ priority }) => priority === 'later').map(({ item }) => itemName(item, offer)),
    overBudget: from > limit ? 'above' : to > limit ? 'partlyAbove' : undefined,
  };
}

export interface EstimateWords {
  total: string;
  /** How it adds up. */
  lines: [name: string, figures: string][];
  warning?: string;
  notes: string[];
}

export function describeEstimate(estimate: Estimate, offer: Offer): EstimateWords {
  const text = offer.text.estimate;
  const listed = (template: string, items: string[]): string | false =>
    items.length > 0 && say(template, { items: items.join('; ') });
  return {
    total: figuresLine(estimate.total, offer),
    lines: estimate.lines.map((line) => [line.name, figuresLine(line, offer)]),
    warning: estimate.overBudget && text[estimate.overBudget],
    notes: [
      estimate.mustOnly && `${text.mustOnly}: ${figuresLine(estimate.mustOnly, offer)}`,
      listed(text.unpriced, estimate.unpriced),
      listed(text.later, estimate.later),
      text.noOffer,
    ].flatMap((note) => note || []),
  };
}
