/** The same three tasks with WebMCP, without it, and with a prepared link. */
import type { Site } from '../../../src/site/types.ts';
import { withBrowser } from '../browser.ts';
import { figure, percent, progress, table, targetTable, type Target } from '../report.ts';
import { median, repeat, sum } from '../statistics.ts';
import { whileServing, type Subject } from '../workspace.ts';
import type { Agent } from './agent.ts';
import { attemptInquiry, attemptPrice, type Cost } from './attempts.ts';
import { baseline } from './baseline.ts';
import { linkWriter } from './link-writer.ts';
import { NEEDS, tasksFor, type Tasks } from './tasks.ts';
import { withFormTools, withOpenPage } from './webmcp.ts';

const AGENTS = [baseline, withOpenPage, withFormTools, linkWriter];
const ROUNDS = 5;

const combine = (costs: Cost[], reduce: (values: number[]) => number): Cost => ({
  roundTrips: reduce(costs.map(({ roundTrips }) => roundTrips)),
  tokens: reduce(costs.map(({ tokens }) => tokens)),
  milliseconds: reduce(costs.map(({ milliseconds }) => milliseconds)),
  lostResults: sum(costs.map(({ lostResults }) => lostResults)),
});

interface Result {
  agent: Agent;
  perTask: Cost[];
  total: Cost;
}

const runTasks = (agent: Agent, { editions: [edition] }: Site, origin: string, tasks: Tasks): Promise<Result> =>
  withBrowser(agent, async (browser) => {
    progress(`Three tasks: ${agent.title}`);
    const setting = { browser, edition, startUrl: origin + edition.root };
    const perTask = [
      await repeat(ROUNDS, () => attemptPrice(agent, setting, tasks.priced)),
      await repeat(ROUNDS, () => attemptInquiry(agent, setting, tasks.simple)),
      await repeat(ROUNDS, () => attemptInquiry(agent, setting, tasks.scoped)),
    ].map((costs) => combine(costs, median));
    return { agent, perTask, total: combine(perTask, sum) };
  });

/** On this route each call is a round trip of its own. */
const inquireFromEveryPage = ({ editions }: Site, origin: string): Promise<Cost[]> =>
  withBrowser(withFormTools, async (browser) => {
    progress('The simple inquiry from every page');
    const costs = [];
    for (const edition of editions) {
      const inquiry = tasksFor(edition)?.simple;
      if (!inquiry) continue;
      for (const { path } of edition.pages.values()) {
        const setting = { browser, edition, startUrl: origin + path };
        costs.push(await attemptInquiry(withFormTools, setting, inquiry));
      }
    }
    return costs;
  });

function report(results: Result[], fromPages: Cost[]): string[] {
  const base = results.find(({ agent }) => agent === baseline)!.total;
  const tableOf = (title: string, measure: keyof Cost): string =>
    table(
      [title, 'Price', 'Simple inquiry', 'Eight scope items', 'All three', 'Of the baseline'],
      results.map(({ agent, perTask, total }) => [
        agent.title,
        ...[...perTask, total].map((cost) => figure(cost[measure])),
        percent(total[measure] / base[measure]),
      ]),
    );
  const aThird = (title: string, measure: keyof Cost): Target[] =>
    results
      .filter(({ agent }) => agent.webmcp)
      .map(({ agent, total }) => [
        `${agent.title}: at most a third of the ${title}`,
        `${figure(total[measure])} of ${figure(base[measure])}`,
        3 * total[measure] <= base[measure],
      ]);
  const most = Math.max(...fromPages.map(({ roundTrips }) => roundTrips));
  const { lostResults } = combine([...results.map(({ total }) => total), ...fromPages], sum);
  return [
    tableOf('Round trips', 'roundTrips'),
    tableOf('Tokens', 'tokens'),
    tableOf('Browser time, ms', 'milliseconds'),
    targetTable([
      ['The simple inquiry in 2 calls from any page', `at most ${most}, from ${fromPages.length} pages`, most <= 2],
      ...aThird('round trips', 'roundTrips'),
      ...aThird('tokens', 'tokens'),
      ['Every result of `open_page` arrives', `${lostResults} lost`, lostResults === 0],
    ]),
  ];
}

export async function compareAgents({ site, outDir }: Subject): Promise<string[]> {
  const tasks = tasksFor(site.editions[0]);
  if (!tasks) return [`Not measured: the tasks need ${NEEDS} in \`content/\`.`];
  const { result } = await whileServing(outDir, async (origin) => {
    const results = [];
    for (const agent of AGENTS) results.push(await runTasks(agent, site, origin, tasks));
    return report(results, await inquireFromEveryPage(site, origin));
  });
  return result;
}
