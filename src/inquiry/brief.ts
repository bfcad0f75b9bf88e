/** The inquiry in words, with labels for ids: for the review, the download, the mail and the form services. */
import { asLead, escapeMarkdown, longDate, say } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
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

function scopeText(scope: ScopeItem[], questionnaire: Questionnaire): string {
  return PRIORITIES.flatMap((column) => {
    const names = scope.filter(({ priority }) => priority === column).map((entry) => itemName(entry, questionnaire));
    return names.length > 0 ? `${questionnaire.text.priorities[column]}: ${names.join('; ')}` : [];
  }).join('\n');
}

/** What cannot be read is shown as it is. */
export function answerText(field: Field, value: Value | undefined, questionnaire: Questionnaire): string {
  const { type } = field;
  if (!value && value !== 0 && value !== false) return '';
  if (type === 'scope') return scopeText(value as ScopeItem[], questionnaire);
  if (type === 'number' && typeof value === 'number') {
    return value.toLocaleString(questionnaire.locale, { useGrouping: false, maximumFractionDigits: 15 });
  }
  if (type === 'date' && !isFault(readValue(value, field, questionnaire.locale))) {
    return longDate(String(value), questionnaire.locale);
  }
  const options = optionsOf(field, questionnaire);
  return writeValue(value, questionnaire.locale)
    .map((text) => options?.find(({ id }) => id === text)?.name ?? text)
    .join(', ');
}

/** The answers that are given, then the estimate. */
export function briefRows(answers: Answers, questionnaire: Questionnaire): Row[] {
  const rows = fieldsOf(questionnaire).map((field) => ({
    field: field.name,
    label: field.label,
    value: answerText(field, answers[field.name], questionnaire),
  }));
  const estimate = estimateOf(answers, questionnaire);
  if (estimate) {
    const { total, parts, lines, warning, notes } = describeEstimate(estimate, questionnaire);
    const sums = [...parts.map((part) => part.join(': ')), ...lines.map((line) => `• ${line.join(': ')}`)];
    const value = [total, ...sums, warning, ...notes].filter(Boolean).join('\n');
    rows.push({ field: 'estimate', label: questionnaire.text.estimate.title, value });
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

export function briefMarkdown(
  answers: Answers,
  questionnaire: Questionnaire,
  to: { name: string; email: string },
  now: Date,
): string {
  const rows = briefRows(answers, questionnaire);
  const words = { agency: literal(to.name), email: literal(to.email), date: longDate(now, questionnaire.locale) };
  const lines = rows
    .filter((row) => !isBlock(row))
    .map(({ label, value }) => `- **${literal(asLead(label))}** ${literal(value)}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => {
    // Two closing spaces keep a line break.
    const text = value.replace(/.+/g, (line) => literal(line, true)).replace(/(?<=.)\n(?=.)/g, '  \n');
    return `## ${literal(label)}\n\n${text}`;
  });
  return `${[`# ${questionnaire.text.title}`, say(questionnaire.text.brief, words), lines.join('\n'), ...blocks].join('\n\n')}\n`;
}

export const BRIEF_FILENAME = 'project-brief.md';
