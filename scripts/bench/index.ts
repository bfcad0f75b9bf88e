/** `npm run bench -- [part …] [--write]`: every figure in docs/performance.md. */
import { rmSync } from 'node:fs';
import { loadSite } from '../../src/site/load.ts';
import { installChromiumIfMissing } from '../chromium.ts';
import { compareAgents } from './agents/index.ts';
import { timeBuilds } from './builds/index.ts';
import { describeMachine } from './machine.ts';
import { measureVisits } from './people/index.ts';
import { loadReceiver } from './receiver/index.ts';
import { progress, tidy, writeFigures } from './report.ts';
import { build, SETTINGS, WORKSPACE, type Subject } from './workspace.ts';

/** Each gives its figures as Markdown. */
const PARTS: Record<string, (subject: Subject) => Promise<string[]>> = {
  people: measureVisits,
  agents: compareAgents,
  builds: timeBuilds,
  receiver: loadReceiver,
};

export async function benchmark(args: string[]): Promise<void> {
  const named = args.filter((word) => word !== '--write');
  const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) {
    console.error(`"${unknown}" is neither --write nor one of the parts: ${Object.keys(PARTS).join(', ')}`);
    process.exitCode = 1;
    return;
  }

  const site = await loadSite(SETTINGS);
  installChromiumIfMissing();
  const machine = await describeMachine();
  rmSync(WORKSPACE, { recursive: true, force: true });
  progress('Building content/');
  const { outDir } = await build('site');

  for (const [name, measure] of Object.entries(PARTS)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const figures = await tidy([...(await measure({ site, outDir })), machine].join('\n\n'));
    console.log(`## ${name}\n\n${figures}`);
    if (args.includes('--write')) writeFigures(name, figures);
  }
  rmSync(WORKSPACE, { recursive: true });
}
