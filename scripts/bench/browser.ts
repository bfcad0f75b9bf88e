import { chromium, type Browser, type Page } from '@playwright/test';
import { launchOptions } from '../chromium.ts';

export async function withBrowser<Result>(
  options: { webmcp: boolean },
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(launchOptions(options));
  return work(browser).finally(() => browser.close());
}

/** A page with nothing cached and no saved draft. */
export async function withFreshPage<Result>(browser: Browser, work: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  return work(page).finally(() => page.close());
}
