/** The inquiry in words, with labels for ids: for the review, the download, the mail and the form services. */
import { asLead } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import type { Answers } from './answers.ts';
import { describeEstimate } from './estimate-words.ts';
import { estimateOf } from './estimate.ts';
import { answerText } from './field-types.ts';
import { fieldsOf, type Field } from './fields.ts';
import { launchProblems, launchText } from './launch.ts';
import { isAsked } from './services.ts';

export interface Row {
  field: string;
  label: string;
  value: string;
}

function estimateRow(answers: Answers, questionnaire: Questionnaire): Row | [] {
  const estimate = estimateOf(answers, questionnaire);
  if (!estimate) return [];
  const { total, parts, lines, verdict, notes } = describeEstimate(estimate, questionnaire);
  const sums = [...parts.map((part) => part.join(': ')), ...lines.map(([name, sum]) => `• ${asLead(name)} ${sum}`)];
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

export const isBlock = ({ field, value }: Row): boolean =>
  value.includes('\n') || ['message', 'scope', 'shownEstimate'].includes(field);

export function briefText(rows: Row[]): string {
  const lines = rows.filter((row) => !isBlock(row)).map(({ label, value }) => `${asLead(label)} ${value}`);
  const blocks = rows.filter(isBlock).map(({ label, value }) => `${asLead(label)}\n${value}`);
  return [lines.join('\n'), ...blocks].join('\n\n');
}

export const BRIEF_FILENAME = 'project-brief.md';
