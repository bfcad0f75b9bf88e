/** `npm test` and `npm run test:quick`. */
import { installChromiumIfMissing } from './chromium.ts';
import { reportLeftOut, requireProgramsInCi, runTool } from './programs.ts';
import { installWranglerIfMissing } from '../src/commands/cloudflare/wrangler.ts';

export function testEverything(): void {
  installChromiumIfMissing();
  requireProgramsInCi();
  installWranglerIfMissing();
  runTool('prettier', '--check', '--log-level=warn', '.');
  runTool('eslint', '--max-warnings=0', '.');
  runTool('astro', 'check', '--minimumSeverity=warning', '--minimumFailingSeverity=warning');
  runTool('vitest', 'run');
  runTool('playwright', 'test');
  reportLeftOut();
}

/** The unit tests that start no server and build no site. */
const QUICK_FOLDERS = ['agent', 'discovery', 'inquiry', 'search', 'site', 'webmcp'];

/** For the edit loop. One journey in the browser stands in for the build, the pages and the server. */
export function testQuickly(): void {
  installChromiumIfMissing();
  runTool('prettier', '--check', '--log-level=warn', '--cache', '.');
  runTool('eslint', '--max-warnings=0', '--cache', '--cache-location=.cache/eslint', '.');
  runTool('astro', 'check', '--minimumSeverity=warning', '--minimumFailingSeverity=warning');
  runTool('vitest', 'run', ...QUICK_FOLDERS.map((folder) => `tests/${folder}/`));
  runTool('playwright', 'test', '--grep=@quick');
}
