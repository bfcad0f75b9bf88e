/** The inquiry in words, with labels for ids: for the review, the download, the mail and the form services. */
import { asLead, escapeMarkdown, say } from '../site/format.ts';
import type { Offer } from '../site/types.ts';
import { PRIORITIES, type Answers, type ScopeItem, type Value } from './answers.ts';
import { describeEstimate, estimateOf } from './estimate.ts';
import { fieldsOf, optionsOf, type Field } from './fields.ts';
import { itemName } from './scope.ts';
import { isFault, readValue, writeValue } from './values.ts';

export interface Row {
  field: string;
  label: string;
  value: string;
}

const longDate = (date: Date, locale: string, timeZone?: string): string =>
  date.toLocaleDateString(locale, { dateStyle: 'long', timeZone });

function scopeText(scope: ScopeItem[], offer: Offer): string {
  return PRIORITIES.flatMap((column) => {
    const names = scope.filter(({ priority }) => priority === column).map((entry) => itemName(entry, offer));
    return names.length > 0 ? `${offer.text.priorities[column]}: ${names.join('; ')}` : [];
  }).join('\n');
}

/** What cannot be read is shown as it is. */
export function answerText(field: Field, value: Value | undefined, offer: Offer): string {
  const { type } = field;
  if (!value && value !== 0 && value !== false) return '';
  if (type === 'scope') return scopeText(value as ScopeItem[], offer);
  if (type === 'number' && typeof value === 'number') {
    return value.toLocaleString(offer.locale, { useGrouping: false, maximumFractionDigits: 15 });
  }
  if (type === 'date' && !isFault(readValue(value, field, offer.locale))) {
    return longDate(new Date(String(value)), offer.locale, 'UTC');
  }
  const options = optionsOf(field, offer);
  return writeValue(value, offer.locale)
    .map((text) => options?.find(({ id }) => id === text)?.name ?? text)
    .join(', ');
}

/** The answers that are given, then the estimate. */
export function briefRows(answers: Answers, offer: Offer): Row[] {
  const rows = fieldsOf(offer).map((field) => ({
    field: field.name,
    label: field.label,
    value: answerText(field, answers[field.name], offer),
  }));
  const estimate = estimateOf(answers, offer);
  if (estimate) {
    const { total, parts, lines, warning, notes } = describeEstimate(estimate, offer);
    const sums = [...parts.map((part) => part.join(': ')), ...lines.map((line) => `• ${line.join(': ')}`)];
    const value = [total, ...sums, warning, ...notes].filter(Boolean).join('\n');
    rows.push({ field: 'estimate', label: offer.text.estimate.title, value });
  }
  return rows.filter(({ value }) => value);
}

const isBlock = ({ field, value }: Row): boolean =>
  value.includes('\n') || ['message', 'scope', 'shownEstimate'].includes(field);

export function briefText(rows: Row[]): string {
  const lines = rows.filter((row) => !isBlock(row)).map(({ label, value }) => `${asLead(label)} ${value}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => `${asLead(label)}\n${value}`);
  return [lines.join('\n'), ...blocks].join('\n\n');
}

/** The file is read as plain text as often as rendered, so what Markdown would act on goes in backticks, unchanged. */
function literal(line: string, startsLine = false): string {
  const inPlace = startsLine ? line : `a ${line}`;
  if (escapeMarkdown(inPlace) === inPlace) return line;
  const ticks = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

export function briefMarkdown(answers: Answers, offer: Offer, to: { name: string; email: string }, now: Date): string {
  const rows = briefRows(answers, offer);
  const words = { agency: literal(to.name), email: literal(to.email), date: longDate(now, offer.locale) };
  const lines = rows
    .filter((row) => !isBlock(row))
    .map(({ label, value }) => `- **${literal(asLead(label))}** ${literal(value)}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => {
    // Two closing spaces keep a line break.
    const text = value.replace(/.+/g, (line) => literal(line, true)).replace(/(?<=.)\n(?=.)/g, '  \n');
    return `## ${literal(label)}\n\n${text}`;
  });
  return `${[`# ${offer.text.title}`, say(offer.text.brief, words), lines.join('\n'), ...blocks].join('\n\n')}\n`;
}

export const BRIEF_FILENAME = 'project-brief.md';
