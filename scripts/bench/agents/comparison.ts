/** The agents' costs as tables, and how they stand to the targets. */
import { figure, percent, sum, table, targetTable, type Target } from '../figures.ts';
import type { Agent } from './agent.ts';
import type { Cost, Task } from './attempts.ts';
import { BASELINES } from './baseline.ts';

export interface Result {
  agent: Agent;
  /** For each task, the cost of each of its trials. */
  perTask: Cost[][];
}

const AIMS: { measure: keyof Cost; words: string; divisor: number }[] = [
  { measure: 'tokens', words: 'half of the tokens', divisor: 2 },
  { measure: 'roundTrips', words: 'a third of the round trips', divisor: 3 },
];

const meanOf = (costs: Cost[], measure: keyof Cost): number => sum(costs.map((cost) => cost[measure])) / costs.length;
const totalOf = ({ perTask }: Result, measure: keyof Cost): number =>
  sum(perTask.map((costs) => meanOf(costs, measure)));

const show = (value: number, measure: keyof Cost): string =>
  figure(value, measure === 'roundTrips' && !Number.isInteger(value) ? 1 : 0);

export function compare(tasks: Task[], results: Result[], fromEveryPage: Cost[]): string[] {
  const baselines = results.filter(({ agent }) => BASELINES.includes(agent));
  const withTools = results.filter(({ agent }) => agent.webmcp);

  const costTable = (title: string, measure: keyof Cost, ...shares: [title: string, keyof Cost][]): string =>
    table(
      [title, ...tasks.map((task) => task.title), 'All', ...shares.map(([name]) => name)],
      results.map((result) => [
        result.agent.title,
        ...result.perTask.map((costs) => show(meanOf(costs, measure), measure)),
        ...[measure, ...shares.map(([, share]) => share)].map((one) => show(totalOf(result, one), one)),
      ]),
    );

  const shareTable = table(
    ['Tokens, as a share of', ...baselines.map(({ agent }) => agent.title)],
    results
      .filter((result) => !baselines.includes(result))
      .map((result) => [
        result.agent.title,
        ...baselines.map((baseline) => percent(totalOf(result, 'tokens') / totalOf(baseline, 'tokens'))),
      ]),
  );

  // The strongest baseline is whichever does best by the measure at hand.
  const aims = AIMS.flatMap(({ measure, words, divisor }) => {
    const least = Math.min(...baselines.map((baseline) => totalOf(baseline, measure)));
    return withTools.map((result): Target => {
      const total = totalOf(result, measure);
      return [
        `${result.agent.title}: ${words} of the best baseline`,
        `${show(total, measure)} of ${show(least, measure)}, ${percent(total / least)}`,
        divisor * total <= least,
      ];
    });
  });

  const most = Math.max(...fromEveryPage.map(({ roundTrips }) => roundTrips));
  const everyCost = [...results.flatMap(({ perTask }) => perTask.flat()), ...fromEveryPage];
  const lost = sum(everyCost.map(({ lostResults }) => lostResults));
  const reach: Target = [
    'The inquiry in 2 round trips from any page',
    `at most ${most}, from ${fromEveryPage.length} pages`,
    most <= 2,
  ];
  return [
    costTable('Round trips', 'roundTrips'),
    costTable('Tokens', 'tokens', ['Of which definitions', 'definitions']),
    shareTable,
    targetTable([
      ...aims,
      ...(fromEveryPage.length > 0 ? [reach] : []),
      ['Every result of `open_page` arrives', `${lost} lost`, lost === 0],
    ]),
  ];
}
