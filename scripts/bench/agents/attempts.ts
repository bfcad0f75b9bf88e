/** Runs an agent on a task. An attempt counts only if it ends in the right state, and throws otherwise. */
import { expect, type Browser } from '@playwright/test';
import { PRIORITIES } from '../../../src/inquiry/answers.ts';
import type { Edition } from '../../../src/site/types.ts';
import { withFreshPage } from '../browser.ts';
import type { Agent, Attempt } from './agent.ts';
import type { Inquiry, Tasks } from './tasks.ts';
import { Transcript } from './transcript.ts';

export interface Cost {
  roundTrips: number;
  tokens: number;
  milliseconds: number;
  lostResults: number;
}

export interface Setting {
  browser: Browser;
  edition: Edition;
  startUrl: string;
}

async function expectReview({ page, edition }: Attempt, { service, timeframe, typed, scope }: Inquiry): Promise<void> {
  const columns = PRIORITIES.flatMap((column) => {
    const names = scope.filter(({ priority }) => priority === column).map(({ name }) => name);
    return names.length > 0 ? `${edition.offer.text.priorities[column]}: ${names.join('; ')}` : [];
  });
  const wanted = { primaryService: service.name, timeframe: timeframe.name, ...typed, scope: columns.join('\n') };
  for (const [field, text] of Object.entries(wanted)) {
    await expect(page.locator(`.review [data-answer=${field}]`)).toHaveText(text);
  }
  await expect(page.locator('.review')).toBeVisible();
  await expect(page.locator('input[name=consent]')).not.toBeChecked();
}

function measure<Outcome>(
  { browser, ...setting }: Setting,
  work: (attempt: Attempt) => Promise<Outcome>,
  verify: (attempt: Attempt, outcome: Outcome) => Promise<void>,
): Promise<Cost> {
  return withFreshPage(browser, async (page) => {
    const attempt = { ...setting, page, transcript: new Transcript() };
    const start = performance.now();
    const outcome = await work(attempt);
    const milliseconds = performance.now() - start;
    await verify(attempt, outcome);
    const { roundTrips, tokens, lostResults } = attempt.transcript;
    return { roundTrips, tokens, milliseconds, lostResults };
  });
}

export const attemptPrice = (agent: Agent, setting: Setting, service: Tasks['priced']): Promise<Cost> =>
  measure(
    setting,
    (attempt) => agent.findPrice(attempt, service),
    async (_, found) => expect(found).toEqual(service.price),
  );

export const attemptInquiry = (agent: Agent, setting: Setting, inquiry: Inquiry): Promise<Cost> =>
  measure(
    setting,
    (attempt) => agent.prepare(attempt, inquiry),
    (attempt) => expectReview(attempt, inquiry),
  );
