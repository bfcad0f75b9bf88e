import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { launchOptions } from './chromium.ts';
import { freePort } from './free-port.ts';

/** Audits one page with Lighthouse's mobile defaults, in a fresh browser that has WebMCP. */
export async function audit(url: string, onlyCategories: string[]): Promise<Result> {
  const port = await freePort();
  const { executablePath, args = [] } = launchOptions({ webmcp: true });
  const browser = await chromium.launch({ executablePath, args: [...args, `--remote-debugging-port=${port}`] });
  try {
    const result = await lighthouse(url, { port, onlyCategories, logLevel: 'error' });
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse failed: ${result?.lhr.runtimeError?.message}`);
    return result.lhr;
  } finally {
    await browser.close();
  }
}
