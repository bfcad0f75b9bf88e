import { HtmlValidate } from 'html-validate';
import { expectAccessible, expectAccessibleUnder, NARROW, WIDE } from './axe.js';
import { expect, test } from './fixtures.js';

for (const [place, site] of ['editorial', 'gallery', 'classic'].entries()) {
  test.describe(site, () => {
    test.use({ site });

    test('axe finds nothing on any section, on any ground', async ({ page }) => {
      test.slow();
      const conditions = [WIDE, { ...NARROW, colorScheme: 'dark' }];
      // By turns, so that each look and each ground meets both.
      for (const [turn, ground] of ['plain', 'soft', 'dark', 'accent', 'second'].entries()) {
        await page.goto(`services/${ground}/`);
        await expectAccessibleUnder([conditions[(place + turn) % 2]], page, ground);
      }
      await page.getByRole('button', { name: 'Menu' }).click();
      await expectAccessibleUnder(conditions, page, 'menu');
      await page.goto('contact/');
      await expectAccessibleUnder(conditions, page, 'form');
    });
  });
}

test.describe(() => {
  test.use({ site: 'classic', expectsTrouble: true });
  test.beforeEach(({ page }) => page.goto('services/plain/'));

  test('all sections make valid HTML', async ({ request }) => {
    const { results } = await new HtmlValidate({ extends: ['html-validate:standard'] }).validateString(
      await (await request.get('services/plain/')).text(),
    );
    expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([]);
  });

  test('a video or a map loads only on a click', async ({ page, context, requests, server }) => {
    await context.route(/vimeo|openstreetmap/, (route) =>
      route.fulfill({ contentType: 'text/html', body: 'A stand-in' }),
    );
    await page.reload({ waitUntil: 'networkidle' });
    expect(requests.filter((request) => !request.includes(server.url))).toEqual([]);
    for (const [name, title] of [
      ['Play the video', 'A film'],
      ['Show the map', 'Where we are'],
    ]) {
      await page.getByRole('link', { name }).click();
      await expect(page.frameLocator(`iframe[title="${title}"]`).getByText('A stand-in')).toBeVisible();
    }
    for (const name of ['Open it at Vimeo', 'Open it at OpenStreetMap']) {
      await expect(page.getByRole('link', { name })).toBeVisible();
    }
  });

  test('a map without a picture takes little room until it is shown', async ({ page, context }) => {
    await context.route(/openstreetmap/, (route) => route.fulfill({ contentType: 'text/html', body: 'A stand-in' }));
    const height = async () => (await page.locator('#where-we-are .panel').boundingBox()).height;
    expect(await height()).toBeLessThan(300);
    await page.getByRole('link', { name: 'Show the map' }).click();
    expect(await height()).toBeGreaterThan(500);
  });

  test('a package leads into the form', async ({ page, agent }) => {
    await page.getByRole('link', { name: 'Choose Medium' }).click();
    await expect(page.locator('#field-size-medium')).toBeChecked();
    await expect(page.locator('[data-current] h2')).toContainText('Step 1');
    await expect(page.locator('[data-notice]')).toBeEmpty();
    expect((await agent.call('get_inquiry_state')).estimate.price).toEqual([2000, 2000]);
  });

  test('a photo fills its frame around its focal point, and a logo keeps its own ground', async ({ page }) => {
    const portrait = page.locator('#the-team img').first();
    await expect(portrait).toHaveCSS('object-fit', 'cover');
    await expect(portrait).toHaveCSS('object-position', '50% 0%');
    const tile = (name) => page.getByAltText(name).locator('..');
    await expect(tile('Client one')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(tile('Client two')).toHaveCSS('background-color', 'rgb(22, 21, 26)');
  });

  test('a phone gets an upright cut of the full hero', async ({ page }) => {
    const shown = () =>
      page.locator('.full .hero-picture').evaluate((image) => image.naturalWidth / image.naturalHeight);
    await expect.poll(shown).toBeCloseTo(3 / 2, 1);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(shown).toBeCloseTo(3 / 5, 1);
  });

  test('the accent, the dark logo and custom.css are as the owner gave them', async ({ page }) => {
    await expect(page.locator('.brand img')).toBeHidden();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('.brand img')).toBeVisible();
    await expect(page.locator('.invitation')).toHaveCSS('background-color', 'rgb(20, 40, 75)');
    await expect(page.locator('.lead').first()).toHaveCSS('word-spacing', '3px');
    // It wins over the sticky header too.
    await expect(page.getByRole('banner')).toHaveCSS('z-index', '7');
  });

  test('a widget loads only on a click, at its own height', async ({ page, context }) => {
    await context.route(/calendar/, (route) => route.fulfill({ contentType: 'text/html', body: 'A stand-in' }));
    const elsewhere = page.getByRole('link', { name: 'Open it at calendar.example' });
    await expect(elsewhere).toBeHidden();
    await page.getByRole('link', { name: 'Show free times' }).click();
    await expect(page.frameLocator('iframe[title="Book a call"]').getByText('A stand-in')).toBeVisible();
    expect((await page.locator('#book-a-call iframe').boundingBox()).height).toBe(640);
    await expect(elsewhere).toBeVisible();
  });
});

test.describe(() => {
  test.use({ site: 'another-trade', expectsTrouble: true });

  test("a provider's script runs on a click, with its own styles and frame", async ({ page, context, requests }) => {
    const script = `document.head.append(Object.assign(document.createElement('style'), { textContent: '.slots { color: red }' }));
      const slots = document.querySelector('.slots');
      slots.append(Object.assign(document.createElement('iframe'), { src: slots.dataset.url }));`;
    await context.route('https://assets.booking.example/**', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: script }),
    );
    await context.route('https://booking.example/**', (route) =>
      route.fulfill({ contentType: 'text/html', body: 'Free' }),
    );
    await page.goto('booking/', { waitUntil: 'networkidle' });
    expect(requests.filter((request) => request.includes('booking.example'))).toEqual([]);
    await page.getByRole('link', { name: 'Show the content' }).click();
    await expect(page.frameLocator('.slots iframe').getByText('Free')).toBeVisible();
    await expect(page.locator('.slots')).toHaveCSS('color', 'rgb(255, 0, 0)');
    await expect(page.locator('.slots')).toHaveCSS('height', '700px');
  });

  test('a translation with noindex is not named by hreflang', async ({ request }) => {
    expect(await (await request.get('about/')).text()).toContain('rel="alternate" hreflang="de"');
    expect(await (await request.get('imprint/')).text()).not.toContain('rel="alternate" hreflang');
  });

  test('a group opens by keyboard, and closes when the focus moves on', async ({ page }) => {
    await page.goto('./');
    const entry = page.getByRole('banner').getByRole('link', { name: 'Workshop' });
    await page.locator('button.menu-entry').press('Enter');
    await entry.focus();
    await expect(entry).toBeVisible();
    await expectAccessible(page, 'open group');
    await page.getByRole('banner').getByRole('link', { name: 'Cases' }).focus();
    await expect(entry).toBeHidden();
  });
});

test.describe('in a narrow window', () => {
  test.use({ viewport: { width: 640, height: 400 } });

  test('Tab past the open menu closes it, so the focus stays visible', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Dark theme' }).press('Tab');
    await expect(page.locator('#menu')).toBeHidden();
    await expect(page.locator(':focus')).toBeInViewport();
  });
});

test.describe(() => {
  test.use({ expectsTrouble: true });

  test('a missing German address gets a German page', async ({ page }) => {
    expect((await page.goto('de/leistugen/')).status()).toBe(404);
    await expect(page).toHaveTitle(/^Diese Seite gibt es nicht/);
    await expect(page.getByRole('button', { name: 'Suche' })).toBeVisible();
    await expect(page.locator('[data-similar] a')).toHaveText(['Leistungen']);
  });

  test('on a static host, the 404 page itself suggests or redirects', async ({ page, request, server }) => {
    const body = await (await request.get('404.html')).text();
    await page.route(/\/(abuot\/|About\.html)$/, (route) =>
      route.fulfill({ status: 404, contentType: 'text/html', body }),
    );
    await page.goto('abuot/');
    await expect(page.locator('[data-similar] a')).toBeVisible();
    await page.goto('About.html', { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${server.url}about/`);
  });
});
