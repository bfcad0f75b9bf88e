/** The inquiry in words, with labels for ids: for the review, the download, the mail and the form services. */
import { asLead, escapeMarkdown, formatMoney, longDate, interpolate } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import { PRIORITIES, type Answers, type ScopeItem, type Value } from './answers.ts';
import { isDay } from './dates.ts';
import { describeEstimate } from './estimate-words.ts';
import { estimateOf } from './estimate.ts';
import { fieldsOf, optionsOf, type Field } from './fields.ts';
import { launchProblems, launchText } from './launch.ts';
import { itemName } from './scope.ts';
import { isAsked } from './services.ts';
import { writeValue } from './values.ts';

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
  if (type === 'amount' && typeof value === 'number') return formatMoney(value, questionnaire);
  if (type === 'date' && isDay(value)) return longDate(value, questionnaire.locale);
  const options = optionsOf(field, questionnaire);
  return writeValue(value, questionnaire.locale)
    .map((text) => options?.find(({ id }) => id === text)?.name ?? text)
    .join(', ');
}

function estimateRow(answers: Answers, questionnaire: Questionnaire): Row | [] {
  const estimate = estimateOf(answers, questionnaire);
  if (!estimate) return [];
  const { total, parts, lines, verdict, notes } = describeEstimate(estimate, questionnaire);
  const sums = [...parts.map((part) => part.join(': ')), ...lines.map((line) => `• ${line.join(': ')}`)];
  const value = [total, ...sums, verdict, ...notes].filter(Boolean).join('\n');
  return { field: 'estimate', label: questionnaire.text.estimate.title, value };
}

/** The answers that are given, then the estimate. */
export function briefRows(answers: Answers, questionnaire: Questionnaire, now = new Date()): Row[] {
  const launches = launchProblems(answers, questionnaire, now);
  const remarkOn = (field: Field): string | undefined => {
    const launch = launches.find((one) => one.field === field.name);
    if (launch) return launchText(launch, questionnaire);
    return isAsked(field, answers, questionnaire) ? undefined : questionnaire.text.notAsked;
  };
  const rows = fieldsOf(questionnaire).flatMap((field) => {
    const text = answerText(field, answers[field.name], questionnaire);
    if (!text) return [];
    const remark = remarkOn(field);
    return { field: field.name, label: field.label, value: remark ? `${text} (${remark})` : text };
  });
  return rows.concat(estimateRow(answers, questionnaire));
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
  const rows = briefRows(answers, questionnaire, now);
  const words = { agency: literal(to.name), email: literal(to.email), date: longDate(now, questionnaire.locale) };
  const lines = rows
    .filter((row) => !isBlock(row))
    .map(({ label, value }) => `- **${literal(asLead(label))}** ${literal(value)}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => {
    // Two closing spaces keep a line break.
    const text = value.replace(/.+/g, (line) => literal(line, true)).replace(/(?<=.)\n(?=.)/g, '  \n');
    return `## ${literal(label)}\n\n${text}`;
  });
  return `${[`# ${questionnaire.text.title}`, interpolate(questionnaire.text.brief, words), lines.join('\n'), ...blocks].join('\n\n')}\n`;
}

export const BRIEF_FILENAME = 'project-brief.md';
