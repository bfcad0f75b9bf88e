/** Runs an agent on a task. An attempt counts only if it ends in the right state, and throws otherwise. */
import { expect, type Browser } from '@playwright/test';
import { PRIORITIES } from '../../../src/inquiry/answers.ts';
import type { Locale } from '../../../src/site/types.ts';
import { withFreshPage } from '../../chromium.ts';
import { Transcript, type Agent, type Attempt } from './agent.ts';
import {
  budgetFor,
  pricedService,
  questionsFor,
  scopedInquiry,
  simpleInquiry,
  type Inquiry,
  type Question,
} from './tasks.ts';

export interface Cost {
  roundTrips: number;
  tokens: number;
  /** The share of `tokens` that defines tools. */
  definitions: number;
  lostResults: number;
}

export interface Setting {
  browser: Browser;
  locale: Locale;
  startUrl: string;
}

/** Throws unless the agent gets it right. */
export type Trial = (agent: Agent, attempt: Attempt) => Promise<void>;

export interface Task {
  title: string;
  /** It costs their mean. There is none if the content does not allow for the task. */
  trials: Trial[];
}

async function expectReview({ page, locale }: Attempt, { service, timeframe, typed, scope }: Inquiry): Promise<void> {
  const columns = PRIORITIES.flatMap((column) => {
    const names = scope.filter(({ priority }) => priority === column).map(({ name }) => name);
    return names.length > 0 ? `${locale.questionnaire.text.priorities[column]}: ${names.join('; ')}` : [];
  });
  const wanted = { primaryService: service.name, timeframe: timeframe.name, ...typed, scope: columns.join('\n') };
  for (const [field, text] of Object.entries(wanted)) {
    await expect(page.locator(`.review [data-answer=${field}]`)).toHaveText(text);
  }
  await expect(page.locator('.review')).toBeVisible();
  await expect(page.locator('input[name=consent]')).not.toBeChecked();
}

export const inquiryTrial =
  (inquiry: Inquiry): Trial =>
  async (agent, attempt) => {
    await agent.prepare(attempt, inquiry);
    await expectReview(attempt, inquiry);
  };

const readingTrial =
  (question: Question): Trial =>
  async (agent, attempt) => {
    expect(await agent.lookUp(attempt, question)).toContain(question.answer);
    attempt.transcript.recall(question.answer);
  };

export function tasksFor(locale: Locale, questions = questionsFor(locale)): Task[] {
  const task = <Given>(title: string, given: (Given | undefined)[], trialOf: (one: Given) => Trial): Task => ({
    title,
    trials: given.filter((one) => one !== undefined).map(trialOf),
  });
  return [
    task('Price', [pricedService(locale)], ({ id, name, price }) => async (agent, attempt) => {
      expect(await agent.findPrice(attempt, { id, name })).toEqual(price);
    }),
    task('Budget', [budgetFor(locale)], ({ amount, affordable }) => async (agent, attempt) => {
      expect((await agent.findAffordable(attempt, amount)).toSorted()).toEqual(affordable.toSorted());
    }),
    task('Reading', questions, readingTrial),
    task('Inquiry', [simpleInquiry(locale)], inquiryTrial),
    task('Scope', [scopedInquiry(locale)], inquiryTrial),
  ];
}

export const costOf = (trial: Trial, agent: Agent, { browser, ...setting }: Setting): Promise<Cost> =>
  withFreshPage(browser, async (page) => {
    const transcript = new Transcript();
    await trial(agent, { ...setting, page, transcript });
    const { roundTrips, tokens, definitions, lostResults } = transcript;
    return { roundTrips, tokens, definitions, lostResults };
  });
