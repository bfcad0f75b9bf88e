import { expectAccessible } from './axe.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';
import { lookAtHeader, placesWhileFocusing } from './header.js';

const WIDTHS = [320, 360, 390, 480, 600, 700, 768, 840, 920, 1024, 1100, 1180, 1280, 1440, 1920, 2560];

const resize = (page, width) => page.setViewportSize({ width, height: 800 });

const enlargeText = (page, percent) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), `${percent}%`);

/** The header at each width, where it must be one tidy row. */
async function rowsOf(page, widths = WIDTHS) {
  const rows = [];
  for (const width of widths) {
    await resize(page, width);
    const row = await page.evaluate(lookAtHeader);
    expect(row.faults, `at ${width}`).toEqual([]);
    rows.push(row);
  }
  return rows;
}

const sidewaysScroll = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;

async function expectToHoldLargeText(page) {
  for (const percent of [150, 200]) {
    await enlargeText(page, percent);
    const { faults, height } = await page.evaluate(lookAtHeader);
    expect([faults, await page.evaluate(sidewaysScroll)], `${page.url()} at ${percent}%`).toEqual([[], 0]);
    expect(height).toBeLessThan(90);
  }
}

for (const site of ['editorial', 'gallery', 'classic']) {
  test.describe(site, () => {
    test.use({ site });

    test('a menu that is too long for any screen leaves the row to the extras', async ({ page }) => {
      await page.goto('de/studio/');
      const rows = await rowsOf(page);
      expect(rows.at(-1)).toMatchObject({ hasMenu: false, hasExtras: true });

      await page.getByRole('button', { name: 'Menü' }).click();
      const [name, entry] = [page.locator('.brand'), page.locator('a.menu-entry').first()];
      expect((await entry.boundingBox()).x).toBe((await name.boundingBox()).x);
      expect(await page.locator('.closes-menu').boundingBox()).toEqual(await page.locator('.opens-menu').boundingBox());
    });

    test('with large text on a phone, the header is compact and no page scrolls sideways', async ({ page, form }) => {
      await resize(page, 390);
      for (const path of ['de/', 'studio/', 'de/agenten/', 'de/projekte/grosshandel/']) {
        await page.goto(path);
        await expectToHoldLargeText(page);
      }
      await page.goto(linkTo({ ...ANSWERS, scope: 'erp-integration' }, 'de/kontakt/'));
      await form.ready();
      await page.locator('[data-step]').evaluateAll((steps) => steps.forEach((step) => (step.dataset.current = '')));
      await expect(page.locator('[data-add]')).toBeVisible();
      await expectToHoldLargeText(page);
      for (const squeezed of ['#own-item', '.option.group > div', '.options > .option', '.review .prefilled']) {
        const widths = await page
          .locator(`${squeezed}:visible`)
          .evaluateAll((all) => all.map((one) => one.offsetWidth));
        expect(widths.toSorted((a, b) => a - b)[0], squeezed).toBeGreaterThan(200);
      }
    });
  });
}

test.describe('three short entries, a phone number and two buttons', () => {
  test.use({ site: 'short-menu' });

  test('the menu is the last thing to fold', async ({ page }) => {
    for (const path of ['', 'de/']) {
      await page.goto(path);
      const rows = await rowsOf(page);
      expect(rows.filter(({ hasMenu, hasExtras }) => hasExtras && !hasMenu)).toEqual([]);
      expect(rows.slice(WIDTHS.indexOf(1024)).filter(({ hasMenu }) => !hasMenu)).toEqual([]);
      // The German buttons are too long for the page.
      expect(rows.at(-1).hasExtras).toBe(path === '');
    }
  });

  test('folded extras drop down below the header, wherever the page stands', async ({ page }) => {
    await page.goto('de/');
    await page.evaluate(() => scrollTo(0, 600));
    await page.getByRole('button', { name: 'Menü' }).press('Enter');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('banner').getByRole('link', { name: '0541123456' })).toBeFocused();
    const { height } = await page.getByRole('banner').boundingBox();
    await expect.poll(async () => (await page.locator('#extras').boundingBox()).y).toBeCloseTo(height, 0);
    await expectAccessible(page, 'extras');
  });

  test('the page stays while the focus moves through a sticky header', async ({ page }) => {
    await page.goto('');
    expect(await page.evaluate(placesWhileFocusing, 600)).toEqual([600]);
    await page.locator('.brand').focus();
    for (const key of ['Tab', 'Tab', 'Tab', 'Shift+Tab']) await page.keyboard.press(key);
    expect(await page.evaluate(() => scrollY)).toBe(600);

    // What a link leads to still stops below the header.
    const heading = page.locator('main h2').first();
    await heading.evaluate((element) => element.scrollIntoView());
    expect((await heading.boundingBox()).y).toBeCloseTo(120, 0);
  });

  test('a font of another width is measured', async ({ page }) => {
    await page.goto('');
    await page.evaluate(() => document.documentElement.style.setProperty('--font-text', 'monospace'));
    expect((await rowsOf(page, [768, 920, 1024, 1280])).at(-1)).toMatchObject({ hasMenu: true, hasExtras: false });
  });
});

test('a long name keeps the row low on a phone', async ({ page }) => {
  await page.goto('');
  await page
    .getByRole('banner')
    .getByText('Testwerk')
    .evaluate((name) => (name.textContent = 'Müller, Schmidt & Partner Unternehmensberatungsgesellschaft'));
  await enlargeText(page, 200);
  for (const { height } of await rowsOf(page, [320, 390])) expect(height).toBeLessThan(120);
});

test.describe('a wide logo', () => {
  test.use({ site: 'another-trade' });

  test('is never crowded by the menu', async ({ page }) => {
    await page.goto('de/');
    const shown = [];
    for (const width of WIDTHS) {
      const [{ hasMenu }] = await rowsOf(page, [width]);
      if (hasMenu) expect((await page.locator('.brand img').boundingBox()).width).toBe(160);
      shown.push(hasMenu);
    }
    expect([shown[0], shown.at(-1)]).toEqual([false, true]);
  });
});
