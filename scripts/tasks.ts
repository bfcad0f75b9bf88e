/** The npm scripts that test and measure Vorlage itself. Those that an owner has too are in `src/commands/`. */
import { runCommand } from '../src/commands/run.ts';

await runCommand({
  test: async () => (await import('./test.ts')).testEverything(),
  'test:quick': async () => (await import('./test.ts')).testQuickly(),
  bench: async (args) => (await import('./bench/index.ts')).benchmark(args),
  format: async () => (await import('./programs.ts')).runTool('prettier', '--write', '--log-level=warn', '.'),
  'record-samples': async () => (await import('../src/golive/samples.ts')).recordSamples(),
});
