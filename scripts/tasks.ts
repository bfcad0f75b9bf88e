/** What each npm script does. Tasks import their code late, so that listing inquiries does not load Astro. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { isExpected } from '../src/receiver/errors.ts';
import { ContentError } from '../src/site/problems.ts';

const tasks: Record<string, (args: string[]) => Promise<unknown>> = {
  build: async () => (await import('./astro.ts')).buildSite(),
  serve: async () => (await import('../src/receiver/node/serve.ts')).serve(process.env),
  start: async () => {
    // In a process of its own, the build leaves no memory behind in the server.
    const { status } = spawnSync(process.execPath, [import.meta.filename, 'build'], { stdio: 'inherit' });
    if (status !== 0) console.error('The build failed. The last good one is served, if there is one.');
    await tasks.serve?.([]);
  },
  dev: async () => (await import('./astro.ts')).develop(),
  inquiries: async (args) => (await import('../src/receiver/commands/cli.ts')).runInquiries(args, process.env),
  import: async (args) => (await import('../src/import/import.ts')).importPosts(args, process.env),
  cloudflare: async (args) => (await import('./cloudflare/index.ts')).cloudflare(args, process.env),
  golive: async () => (await import('../src/golive/golive.ts')).goLive(process.env),
  'record-samples': async () => (await import('../src/golive/samples.ts')).recordSamples(),
  bench: async (args) => (await import('./bench/index.ts')).benchmark(args),
  test: async () => (await import('./test.ts')).testEverything(),
  'test:quick': async () => (await import('./test.ts')).testQuickly(),
  format: async () => (await import('./programs.ts')).runTool('prettier', '--write', '--log-level=warn', '.'),
};

const [name = '', ...args] = process.argv.slice(2);
const task = tasks[name];
if (!task) throw new Error(`"${name}" is none of the tasks: ${Object.keys(tasks).join(', ')}`);

// With the owner's settings, tests would send real mail and write to the real store.
if (!name.startsWith('test') && existsSync('.env')) {
  const bytes = readFileSync('.env');
  // Windows saves text with a byte order mark, and at times in UTF-16. Node's own loader copes with neither.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  for (const [key, value] of Object.entries(parseEnv(text))) process.env[key] ??= value;
}

try {
  await task(args);
} catch (error) {
  if (!(error instanceof ContentError || isExpected(error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
