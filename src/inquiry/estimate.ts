/** An indicative range: the chosen services, their priced options, and their features that are musts or nice to have. */
import { asLead, figuresLine, isPriced, say } from '../site/format.ts';
import type { Figures, Questionnaire, Range } from '../site/types.ts';
import { chosenServices, isAsked, isBlank, type Answers, type ScopeItem } from './answers.ts';
import { featureOf, itemName, serviceOf } from './scope.ts';

interface Line extends Figures {
  name: string;
  optional: boolean;
}

export interface Estimate {
  total: Figures;
  /** The two parts of the total, if a nice-to-have has a price. */
  parts?: Record<'must' | 'nice', Figures>;
  lines: Line[];
  /** Names of what counts but has no price. */
  unpriced: string[];
  /** Names of features whose service is not chosen. */
  withoutService: string[];
  later: string[];
  /** Compares the one-off price with the budget's upper end. */
  overBudget?: 'above' | 'partlyAbove';
  /** Whether leaving out the nice-to-haves would mend that. */
  mustsFit?: boolean;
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

const toLine = (name: string, { price, monthly, weeks }: Figures = {}, optional = false): Line => ({
  name,
  optional,
  price,
  monthly,
  weeks,
});

function optionLines(answers: Answers, questionnaire: Questionnaire): Line[] {
  return questionnaire.ownFields
    .filter((field) => isAsked(field, answers) && field.options?.some(isPriced))
    .flatMap(({ name, type, label, options = [] }) =>
      options
        .filter((option) => [answers[name]].flat().includes(option.id))
        // Beside priced options, one without a price is mostly a "No, thanks".
        .filter(
          (option) =>
            isPriced(option) || type === 'choices' || questionnaire.services.some((one) => one.packages === name),
        )
        .map((option) => toLine(`${asLead(label)} ${option.name}`, option)),
    );
}

/** The upper end of the chosen budget. */
export const budgetLimit = ({ budget }: Answers, { budgets }: Questionnaire): number =>
  budgets.find(({ id }) => id === budget)?.to ?? Infinity;

/** `undefined` while nothing that counts has a price. */
export function estimateOf(
  answers: Answers,
  questionnaire: Questionnaire,
  limit = budgetLimit(answers, questionnaire),
): Estimate | undefined {
  const { base, openPackage } = questionnaire.text.estimate;
  const { scope = [] } = answers;
  const chosen = chosenServices(answers, questionnaire);
  const names = (items: ScopeItem[]): string[] => items.map((entry) => itemName(entry, questionnaire));
  const lacksService = ({ item }: ScopeItem): boolean => {
    const service = serviceOf(item, questionnaire);
    return service !== undefined && !chosen.includes(service);
  };
  const wanted = scope.filter(({ priority }) => priority !== 'later');

  const counted = [
    ...chosen
      // Until a package is chosen, it counts once with the span of all, however many services share it.
      .filter(
        ({ packages }, index) =>
          !packages || (isBlank(answers[packages]) && chosen.findIndex((one) => one.packages === packages) === index),
      )
      .map((service) => toLine(say(service.packages ? openPackage : base, { service: service.name }), service)),
    ...optionLines(answers, questionnaire),
    ...wanted
      .filter((entry) => !lacksService(entry))
      .map((entry) =>
        toLine(itemName(entry, questionnaire), featureOf(entry.item, questionnaire), entry.priority === 'nice'),
      ),
  ];
  const lines = counted.filter(isPriced);
  if (lines.length === 0) return undefined;

  const total = sum(lines);
  const [must, nice] = [sum(lines.filter((line) => !line.optional)), sum(lines.filter((line) => line.optional))];
  const { from = 0, to = 0 } = total.price ?? {};
  return {
    total,
    parts: isPriced(nice) ? { must, nice } : undefined,
    lines,
    unpriced: counted.filter((line) => !isPriced(line)).map(({ name }) => name),
    withoutService: names(wanted.filter(lacksService)),
    later: names(scope.filter(({ priority }) => priority === 'later')),
    overBudget: from > limit ? 'above' : to > limit ? 'partlyAbove' : undefined,
    mustsFit: to > limit && (must.price?.to ?? 0) <= limit,
  };
}

export interface EstimateWords {
  total: string;
  /** The must-haves and the nice-to-haves, each with its sum. */
  parts: [name: string, figures: string][];
  /** How it adds up. */
  lines: [name: string, figures: string][];
  warning: string;
  notes: string[];
}

export function describeEstimate(estimate: Estimate, questionnaire: Questionnaire): EstimateWords {
  const { estimate: text, priorities } = questionnaire.text;
  const { parts, overBudget, mustsFit } = estimate;
  const lists = (['unpriced', 'withoutService', 'later'] as const).filter((list) => estimate[list].length > 0);
  return {
    total: figuresLine(estimate.total, questionnaire),
    parts: (['must', 'nice'] as const)
      .filter((part) => parts && isPriced(parts[part]))
      .map((part) => [priorities[part], figuresLine(parts?.[part] ?? {}, questionnaire)]),
    lines: estimate.lines.map((line) => [line.name, figuresLine(line, questionnaire)]),
    warning: [overBudget && text[overBudget], mustsFit && text.mustsFit].filter(Boolean).join(' '),
    notes: [...lists.map((list) => say(text[list], { items: estimate[list].join('; ') })), text.noOffer],
  };
}
