import { installChromiumIfMissing } from './chromium.ts';
import { runTool } from './run.ts';

export function testEverything(): void {
  installChromiumIfMissing();
  runTool('prettier', '--check', '--log-level=warn', '.');
  runTool('eslint', '--max-warnings=0', '.');
  runTool('astro', 'check', '--minimumSeverity=warning', '--minimumFailingSeverity=warning');
  runTool('vitest', 'run');
  runTool('playwright', 'test');
}
