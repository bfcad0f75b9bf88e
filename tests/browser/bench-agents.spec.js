// Keeps the benchmark's agents in step with the pages and the tools. It compares no figures.
import { costOf, tasksFor } from '../../scripts/bench/agents/attempts.ts';
import { BASELINES } from '../../scripts/bench/agents/baseline.ts';
import { linkWriter } from '../../scripts/bench/agents/link-writer.ts';
import { questionsFor } from '../../scripts/bench/agents/tasks.ts';
import { toolsOnly } from '../../scripts/bench/agents/webmcp.ts';
import { loadFixture } from '../support/content.js';
import { expect, test } from './fixtures.js';

const leanest = BASELINES.at(-1);

async function setUp(browser, server) {
  const [locale] = (await loadFixture()).locales;
  const questions = questionsFor(locale, [{ keywords: 'wholesale shop', answer: 'See the' }]);
  return { tasks: tasksFor(locale, questions), setting: { browser, locale, startUrl: server.url } };
}

for (const agent of [leanest, toolsOnly, linkWriter]) {
  test(`the benchmark's agent "${agent.title}" gets every task right`, async ({ browser, server }) => {
    test.slow();
    const { tasks, setting } = await setUp(browser, server);
    for (const { title, trials } of tasks) {
      expect(trials, title).toHaveLength(1);
      const { definitions } = await costOf(trials[0], agent, setting);
      expect(definitions > 0, title).toBe(agent.webmcp);
    }
  });
}

test('the benchmark takes no wrong answer, and none that the agent was not shown', async ({ browser, server }) => {
  const { tasks, setting } = await setUp(browser, server);
  const [price, budget, reading, inquiry] = tasks.map(({ trials }) => trials[0]);
  const careless = {
    findPrice: async () => ({ from: 18000, to: 18000 }),
    findAffordable: async () => ['Shopware shops'],
    lookUp: async () => 'Orders move from fax to shop.',
    prepare: (attempt, wanted) => toolsOnly.prepare(attempt, { ...wanted, typed: { ...wanted.typed, name: 'Other' } }),
  };
  await expect(costOf(price, careless, setting)).rejects.toThrow('28000');
  await expect(costOf(budget, careless, setting)).rejects.toThrow('Shopware shops');
  await expect(costOf(reading, careless, setting)).rejects.toThrow('See the');
  await expect(costOf(inquiry, careless, setting)).rejects.toThrow('Other');

  const guessing = { lookUp: async (_attempt, { answer }) => answer };
  await expect(costOf(reading, guessing, setting)).rejects.toThrow('nothing has told it');
});
