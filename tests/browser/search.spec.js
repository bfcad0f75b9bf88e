import { expect, test } from './fixtures.js';

const FAILED = 'The search could not load';

function dialogOf(page) {
  const dialog = page.getByRole('dialog');
  return {
    open: () => page.locator('#open-search').click(),
    box: dialog.getByRole('searchbox'),
    status: dialog.getByRole('status'),
    hits: dialog.getByRole('listitem'),
    links: dialog.getByRole('link'),
    more: dialog.getByRole('button', { name: 'Show more results' }),
  };
}

test('a hit shows its passage, with the match marked', async ({ page }) => {
  const { open, box, hits } = dialogOf(page);
  await page.goto('./');
  await open();
  await box.fill('phone');
  await expect(hits.first().getByRole('link')).toHaveText('Contact');
  await expect(hits.first().getByRole('paragraph')).toContainText('Phone: 0541123456');
  await expect(hits.first().getByRole('mark')).toHaveText(['Phone']);
});

test("only the page's own stemmer loads, on first use, and typing sends nothing", async ({ page, requests }) => {
  const { open, box, links } = dialogOf(page);
  const stemmers = () => requests.flatMap((request) => /_astro\/([a-z]{2})\.[\w-]+\.js/.exec(request)?.[1] ?? []);
  await page.goto('de/', { waitUntil: 'networkidle' });
  expect(stemmers()).toEqual([]);
  await open();
  await box.fill('Priese');
  await expect(links.first()).toHaveText('Leistungen');
  expect(stemmers()).toEqual(['de']);
  const before = [...requests];
  await box.fill('Über uns');
  await expect(links.first()).toHaveText('Über uns');
  expect(requests).toEqual(before);
});

test('"Über uns" shows as many hits as it counts', async ({ page }) => {
  const { open, box, status, links } = dialogOf(page);
  await page.goto('de/');
  await open();
  await box.fill('Über uns');
  await expect(links.first()).toHaveText('Über uns');
  await expect(status).toHaveText(`Treffer: ${await links.count()}`);
});

test.describe('on a large site', () => {
  test.use({ site: 'large', viewport: { width: 390, height: 700 } });

  test('every hit can be reached by keyboard', async ({ page }) => {
    const { open, box, status, links, more } = dialogOf(page);
    await page.goto('./');
    await open();
    await box.fill('note number');
    await expect(more).toBeAttached();
    const count = Number(/\d+/.exec(await status.textContent()));
    const shown = await links.count();
    expect(count).toBeGreaterThan(shown);
    for (let step = 0; step <= shown; step++) await page.keyboard.press('ArrowDown');
    await expect(more).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(links).toHaveCount(count);
    await expect(links.nth(shown)).toBeFocused();
    await expect(more).toBeHidden();
    for (let step = shown + 1; step < count; step++) await page.keyboard.press('ArrowDown');
    await expect(links.last()).toBeFocused();
    await expect(links.last()).toBeInViewport();
  });
});

test.describe('without a connection', () => {
  test.use({ expectsTrouble: true });

  test('the dialog says so, and works once the connection is back', async ({ page, context }) => {
    const { open, box, status, links } = dialogOf(page);
    await page.goto('./', { waitUntil: 'networkidle' });
    await context.setOffline(true);
    await open();
    await expect(status).toContainText(FAILED);
    await context.setOffline(false);
    await box.fill('privacy policy');
    await expect(links.first()).toHaveText('Privacy');
  });

  for (const [part, address] of [
    ['index', /search\.json/],
    ['engine', /_astro\/engine\./],
    ['stemmer', /_astro\/en\./],
  ]) {
    test(`it says so if only the ${part} is missing`, async ({ page }) => {
      const { open, box, status, links } = dialogOf(page);
      await page.route(address, (route) => route.abort());
      await page.goto('./');
      await open();
      await expect(status).toContainText(FAILED);
      await page.unroute(address);
      await box.fill('privacy policy');
      await expect(links.first()).toHaveText('Privacy');
    });
  }

  test('a search that has loaded goes on working', async ({ page, context }) => {
    const { open, box, links } = dialogOf(page);
    await page.goto('./');
    await open();
    await box.fill('phone');
    await expect(links.first()).toHaveText('Contact');
    await context.setOffline(true);
    await box.fill('privacy policy');
    await expect(links.first()).toHaveText('Privacy');
  });
});
