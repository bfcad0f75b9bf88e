import { expect, test, WITH_BACK_FORWARD_CACHE } from './fixtures.js';

test.use({ ...WITH_BACK_FORWARD_CACHE, viewport: { width: 640, height: 400 } });

test('after Back, the theme is the chosen one and the menu is closed', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(() => addEventListener('pageshow', ({ persisted }) => (window.fromCache = persisted)));
  await page.goto('./');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'About' }).click();
  await page.waitForURL(/about/);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Dark theme' }).click();

  // Playwright does not follow a page that comes out of the cache.
  const run = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  await run('history.back()');
  const state = '[fromCache, document.documentElement.dataset.theme, menu.matches(":popover-open")]';
  await expect.poll(() => run(state)).toEqual([true, 'dark', false]);
});
