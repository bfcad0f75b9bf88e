/** Whether the work can be done by the day on which the visitor has to be live. */
import { longDate, interpolate } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import type { Answers } from './answers.ts';
import { isDay } from './dates.ts';
import { estimateOf, fitOf } from './estimate.ts';
import { isAsked } from './services.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface LaunchProblem {
  field: string;
  /** `tooSoon` is before the shortest duration ends, and `tight` before the longest does. */
  kind: 'past' | 'tooSoon' | 'tight';
  /** If the work began today, it would be done on a day from the first to the second. */
  earliest: string;
  latest: string;
}

/** Counts from today by the local calendar, as if the work began at once. */
export function launchProblems(answers: Answers, questionnaire: Questionnaire, now = new Date()): LaunchProblem[] {
  const deadlines = questionnaire.ownFields.filter(
    (field) => field.deadline && isDay(answers[field.name]) && isAsked(field, answers, questionnaire),
  );
  if (deadlines.length === 0) return [];

  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const { weeks = { from: 0, to: 0 } } = estimateOf(answers, questionnaire)?.total ?? {};
  const needed = { from: Math.ceil(weeks.from * 7), to: Math.ceil(weeks.to * 7) };
  const dayAfter = (days: number): string => new Date(today + days * DAY_MS).toISOString().slice(0, 10);

  return deadlines.flatMap((field) => {
    const daysLeft = (Date.parse(String(answers[field.name])) - today) / DAY_MS;
    const fit = fitOf(needed, { from: daysLeft, to: daysLeft });
    if (fit === 'within') return [];
    const kind = daysLeft < 0 ? 'past' : fit === 'over' ? 'tooSoon' : 'tight';
    return { field: field.name, kind, earliest: dayAfter(needed.from), latest: dayAfter(needed.to) };
  });
}

export function launchText({ kind, earliest, latest }: LaunchProblem, { text, locale }: Questionnaire): string {
  return interpolate(text.launch[kind], { date: longDate(kind === 'tight' ? latest : earliest, locale) });
}
