/** The same tasks by reading pages, with WebMCP, and with llms.txt alone. */
import type { Site } from '../../../src/site/types.ts';
import { withBrowser } from '../../chromium.ts';
import { progress } from '../figures.ts';
import { whileServing, type BuiltSite } from '../workspace.ts';
import type { Agent } from './agent.ts';
import { costOf, inquiryTrial, tasksFor, type Cost, type Task } from './attempts.ts';
import { BASELINES } from './baseline.ts';
import { compare, type Result } from './comparison.ts';
import { linkWriter } from './link-writer.ts';
import { simpleInquiry } from './tasks.ts';
import { toolsOnly, WEBMCP_AGENTS } from './webmcp.ts';

const runTasks = (agent: Agent, { locales: [locale] }: Site, origin: string, tasks: Task[]): Promise<Result> =>
  withBrowser(agent, async (browser) => {
    progress(`The tasks: ${agent.title}`);
    const setting = { browser, locale, startUrl: origin + locale.root };
    const perTask = [];
    for (const { trials } of tasks) {
      const costs = [];
      for (const trial of trials) costs.push(await costOf(trial, agent, setting));
      perTask.push(costs);
    }
    return { agent, perTask };
  });

const inquireFromEveryPage = ({ locales }: Site, origin: string): Promise<Cost[]> =>
  withBrowser(toolsOnly, async (browser) => {
    progress('The inquiry from every page');
    const costs = [];
    for (const locale of locales) {
      const inquiry = simpleInquiry(locale);
      if (!inquiry) continue;
      for (const { path } of locale.pages.values()) {
        costs.push(await costOf(inquiryTrial(inquiry), toolsOnly, { browser, locale, startUrl: origin + path }));
      }
    }
    return costs;
  });

export async function compareAgents({ site, outDir }: BuiltSite): Promise<string[]> {
  const { tasks = [], unfit = [] } = Object.groupBy(tasksFor(site.locales[0]), ({ trials }) =>
    trials.length > 0 ? 'tasks' : 'unfit',
  );
  const notes = unfit.map(({ title }) => `Not measured: \`content/\` has nothing for the task "${title}".`);
  if (tasks.length === 0) return notes;

  const { result } = await whileServing(outDir, async (origin) => {
    const results = [];
    for (const agent of [...BASELINES, ...WEBMCP_AGENTS, linkWriter]) {
      results.push(await runTasks(agent, site, origin, tasks));
    }
    return compare(tasks, results, await inquireFromEveryPage(site, origin));
  });
  return [...result, ...notes];
}
