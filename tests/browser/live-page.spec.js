// The page beside the editor's form, on a wide screen and on a phone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startServer } from '../support/receiver.js';
import { buildSite } from '../support/sites.js';
import { expectAccessible } from './axe.js';
import { INBOX_PASSWORD, makeFirstAdmin } from './team.js';

test.describe.configure({ mode: 'serial' });

let server, page, frame, content;
const faults = [];
const button = (name, on = page) => on.getByRole('button', { name, exact: true });
const box = (name, on = page) => on.getByRole('textbox', { name, exact: true });
const live = async (path) => (await fetch(server.url + path)).text();
const rows = () => page.locator('.section-row > details > summary');

async function open(browser, options) {
  const opened = await (await browser.newContext({ baseURL: server.url, locale: 'en-GB', ...options })).newPage();
  opened.on('pageerror', (error) => faults.push(error.message));
  opened.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  return opened;
}

/** Where it is seen, whatever link lies over it. */
const click = (locator) => locator.first().click({ force: true });

test.beforeAll(async ({ browser }) => {
  const outDir = await buildSite('live-page', { 'pages/home/en.md': (text) => `${text}\nAnd portals.\n` });
  content = join(outDir, '../content');
  server = await startServer({ outDir, env: { CONTENT_DIR: content, INBOX_PASSWORD } });
  page = await open(browser, { viewport: { width: 1280, height: 800 } });
  frame = page.frameLocator('.live-page iframe');
  await makeFirstAdmin(page);
});

test.afterEach(() => expect(faults).toEqual([]));
test.afterAll(() => server?.stop());

test('a headline that somebody is looking at is live after three clicks, the first on a bookmark', async () => {
  await page.goto('_editor/pages/');
  const bookmark = await page.getByRole('link', { name: 'Edit this page' }).getAttribute('href');
  await page.goto('de/');
  await page.evaluate(bookmark.replace('javascript:', ''));
  await expect(box('Title', page.getByRole('region', { name: 'German' }))).toBeFocused({ timeout: 60_000 });
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Läden, die laufen');
  await expect(frame.locator('h1[data-in-hand]')).toHaveText('Läden, die laufen');
  await expectAccessible(page, 'the page beside the form');
  await button('Publish').click();
  await page.locator('ins').first().waitFor();
  await button('Publish').click();
  await expect(page.getByText('The site is live')).toBeVisible({ timeout: 60_000 });
  expect(await live('de/')).toContain('Läden, die laufen');
  expect(await live('de/')).not.toMatch(/<!--section|_editor/);
});

test('the page follows the typing in place, also past a mistake', async () => {
  await page.goto('_editor/services/seo/');
  await expect(box('Title')).toBeFocused();
  const heading = await frame.locator('h1').elementHandle();
  await page.getByLabel('Price from').first().fill('a lot');
  await expect(page.getByText('a stand-in shows')).toBeVisible();
  await box('Title').fill('Being found');
  await expect.poll(() => heading.evaluate((own) => own.isConnected && own.textContent)).toBe('Being found');
  await expect(frame.getByText('€2,500').first()).toBeVisible();
  await page.getByLabel('Price from').first().fill('2600');
  await expect(frame.locator('[data-in-hand]')).toContainText('€2,600');
  await click(frame.getByText('€990.50'));
  await expect(page.locator(':focus')).toHaveId(/features-keyword-map-price/);
  await button('Phone').click();
  await expect.poll(() => heading.evaluate((own) => own.ownerDocument.defaultView.innerWidth)).toBe(390);
  await button('Desktop').click();
});

test('a click leads to the field, in whichever entry that is, and the page stays', async () => {
  await page.goto('_editor/edit/pages/home/');
  const heading = await frame.locator('h1').elementHandle();
  const focused = page.locator(':focus');
  await click(frame.getByText('€18,000'));
  await expect(focused).toHaveId(/^services_shopware_service_yaml-fields-price/);
  await click(frame.locator('footer').getByText('post@testwerk.example'));
  // The frame has the focus for a moment, and asking that for a value would fail at once.
  await expect(page.locator('input:focus')).toHaveValue('post@testwerk.example');
  await click(frame.locator('main').getByText('Start a project'));
  await expect(focused).toHaveId(/^ui_en_yaml/);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Say hello');
  await expect(frame.locator('[data-in-hand]')).toHaveText('Say hello');
  await click(frame.getByText('And portals.'));
  await expect(box('Text')).toBeFocused();
  await page.keyboard.type(' Apps too.');
  await expect(frame.locator('[data-in-hand]')).toHaveText('And portals. Apps too.');
  expect(await heading.evaluate((own) => own.isConnected)).toBe(true);
});

test('the sections start as the page shows them; one is picked, written, moved and published in both languages', async () => {
  await page.goto('_editor/edit/pages/home/');
  await expect(rows()).toHaveText(['Opening', 'Services', "The page's text", 'Cases', 'Posts']);
  await button('Add a section').click();
  await expect(page.frameLocator('[title=Quotations]').getByText('What a client really said')).toBeAttached();
  await expectAccessible(page, 'the kinds of section');
  await button('Text', page.getByRole('dialog')).click();
  await expect(frame.getByRole('heading', { name: 'Text beside a picture' })).toBeInViewport();
  await box('Title', page.locator('.section-row')).fill('Our promise');
  await expect(page.getByText('German is missing')).toBeVisible();
  await expectAccessible(page, 'a new section');

  const grip = page.getByRole('button', { name: /^Move Text: Our promise, with/ });
  await rows().last().click();
  await grip.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(rows().nth(3)).toHaveText('Text: Our promise');
  await rows()
    .nth(2)
    .evaluate((row) => row.scrollIntoView({ block: 'center' }));
  await grip.hover();
  await page.mouse.down();
  await page.mouse.move(400, (await rows().nth(1).boundingBox()).y + 5);
  await page.mouse.up();
  await expect(frame.locator('main h2').first()).toHaveText('Our promise');
  await expect(frame.getByText('Shopware shops').first()).toBeVisible();

  await button('German').click();
  await expect(page.locator('.section-row').nth(1)).toContainText(/Our promise.*Translation missing/);
  await rows().nth(1).click();
  await box('Title', page.locator('.section-row')).fill('Unser Versprechen');
  await button('Side by side').click();
  await expect(page.getByRole('region', { name: 'English' })).toContainText('Text: Our promise');
  await button('Publish').click();
  await page.locator('ins').first().waitFor();
  await button('Publish').click();
  await expect(page.getByText('The site is live')).toBeVisible({ timeout: 60_000 });
  expect(readFileSync(join(content, 'pages/home/de.md'), 'utf8')).toMatch(/hero[^]*Unser Versprechen[^]*services/);
});

test('on a phone, one tap switches between the page and its fields', async ({ browser }) => {
  const storageState = await page.context().storageState();
  const phone = await open(browser, { storageState, viewport: { width: 390, height: 844 }, hasTouch: true });
  const shown = phone.frameLocator('.live-page iframe');
  await phone.goto('about/edit');
  await shown.locator('h1').waitFor();
  await expectAccessible(phone, 'the page on a phone');
  await shown.locator('h1').tap();
  await expect(box('Title', phone)).toBeFocused();
  await box('Title', phone).fill('Who we are');
  await button('Page', phone).tap();
  await expect(shown.locator('h1')).toHaveText('Who we are');
  await phone.close();
});

test('a script on a public page gets neither a draft nor the token, and none runs in the frame', async () => {
  await page.goto('_editor/edit/pages/about/');
  await expect(frame.locator('h1')).toHaveText('Who we are');
  const ran = await frame.locator('body').evaluate(
    (body) =>
      new Promise((resolve) => {
        const script = Object.assign(body.ownerDocument.createElement('script'), { src: '/_editor/preview.js' });
        Object.assign(script, { onload: () => resolve(true), onerror: () => resolve(false) });
        body.append(script);
      }),
  );
  expect(ran).toBe(false);

  const visitor = await page.context().newPage();
  const response = await visitor.goto('about/');
  expect(await response.request().headerValue('cookie')).toBeNull();
  const asked = await visitor.evaluate(() =>
    Promise.all(
      [
        fetch('/_editor/with/guess/frame'),
        fetch('/_editor/with/guess/live/about/index.html'),
        fetch('/_editor/with/guess/do/livePage', { method: 'POST', body: '[]' }),
        fetch('/about/edit'),
      ].map(async (reply) => (await reply).status),
    ),
  );
  expect(asked).toEqual([401, 401, 401, 403]);
  await visitor.close();
  expect(faults.splice(0)).toEqual([expect.stringContaining('preview.js')]);
});
