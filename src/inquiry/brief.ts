/** The inquiry in words, with labels for ids: for the review, the download, the mail and the form services. */
import { escapeMarkdown } from '../site/format.ts';
import type { Offer } from '../site/types.ts';
import { FIELDS, NOT_SURE, PRIORITIES, type Answers, type Field } from './answers.ts';
import { describeEstimate, estimateOf } from './estimate.ts';
import { itemName } from './scope.ts';

export interface Row {
  field: Field | 'estimate';
  label: string;
  value: string;
}

/** An id that the offer no longer has is shown as it is. */
export function answerText(field: Field, answers: Answers, offer: Offer): string {
  const nameIn = (options: { id: string; name: string }[], chosen: string): string =>
    options.find(({ id }) => id === chosen)?.name ?? (chosen === NOT_SURE ? offer.text.notSure : chosen);

  switch (field) {
    case 'primaryService':
      return nameIn(offer.services, answers.primaryService);
    case 'additionalServices':
      return answers.additionalServices.map((id) => nameIn(offer.services, id)).join(', ');
    case 'timeframe':
      return nameIn(offer.timeframes, answers.timeframe);
    case 'budget':
      return nameIn(offer.budgets, answers.budget);
    case 'scope':
      return PRIORITIES.flatMap((column) => {
        const names = answers.scope
          .filter(({ priority }) => priority === column)
          .map(({ item }) => itemName(item, offer));
        return names.length > 0 ? `${offer.text.priorities[column]}: ${names.join('; ')}` : [];
      }).join('\n');
    default:
      return answers[field];
  }
}

/** The answers that are given, then the estimate. */
export function briefRows(answers: Answers, offer: Offer): Row[] {
  const rows: Row[] = FIELDS.map((field) => ({
    field,
    label: offer.text.fields[field],
    value: answerText(field, answers, offer),
  }));
  const estimate = estimateOf(answers, offer);
  if (estimate) {
    const { total, lines, warning, notes } = describeEstimate(estimate, offer);
    const value = [total, ...lines.map((line) => `• ${line.join(': ')}`), warning, ...notes].filter(Boolean).join('\n');
    rows.push({ field: 'estimate', label: offer.text.estimate.title, value });
  }
  return rows.filter(({ value }) => value);
}

const isBlock = ({ field }: Row): boolean => ['message', 'scope', 'estimate'].includes(field);

export function briefText(rows: Row[]): string {
  const lines = rows.filter((row) => !isBlock(row)).map(({ label, value }) => `${label}: ${value}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => `${label}:\n${value}`);
  return [lines.join('\n'), ...blocks].join('\n\n');
}

export function briefMarkdown(answers: Answers, offer: Offer): string {
  const rows = briefRows(answers, offer).map((row) => ({ ...row, value: escapeMarkdown(row.value) }));
  const lines = rows.filter((row) => !isBlock(row)).map(({ label, value }) => `- **${label}:** ${value}`);
  // Two closing spaces keep a line break.
  const blocks = rows
    .filter(isBlock)
    .map(({ label, value }) => `## ${label}\n\n${value.replace(/(?<=.)\n(?=.)/g, '  \n')}`);
  return `${[`# ${offer.text.title}`, lines.join('\n'), ...blocks].join('\n\n')}\n`;
}

export const BRIEF_FILENAME = 'project-brief.md';
