// The library as a colleague uses it, up to what a visitor downloads.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { writeContent } from '../support/content.js';
import { startServer } from '../support/receiver.js';
import { buildHere } from '../support/sites.js';
import { expectAccessible } from './axe.js';
import { photo } from './photo.js';
import { INBOX_PASSWORD, makeFirstAdmin } from './team.js';

const PDF = { name: 'Price list.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
const TOUR =
  '---\ntitle: Tour\nsummary: A tour.\nsections:\n  - type: gallery\n    items:\n      - { picture: hall.jpg, alt: The hall }\n---\n';

let scratch, server;

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'library-'));
  const [CONTENT_DIR, outDir] = [join(scratch, 'content'), join(scratch, 'dist')];
  writeContent(CONTENT_DIR, { 'pages/tour/en.md': TOUR, 'pages/tour/hall.jpg': (await photo('', 'grey')).buffer });
  await buildHere({ CONTENT_DIR }, outDir);
  server = await startServer({ outDir, env: { SITE_URL: '', PREVIEW: '', CONTENT_DIR, INBOX_PASSWORD } });
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

test('pictures and a PDF go from the library into a text and a gallery, and are published', async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: 'en-GB', baseURL: server.url });
  const button = (name) => page.getByRole('button', { name }).first();
  await makeFirstAdmin(page);
  await page.goto('_editor/library/');
  const broken = { ...PDF, name: 'broken.jpg' };
  await page.getByLabel('Upload', { exact: true }).setInputFiles([await photo('Door.jpg', 'red'), broken, PDF]);
  await expect(button('Price list Not used')).toBeVisible();
  await expect(page.getByText('“broken.jpg” is no picture')).toBeVisible();
  await expectAccessible(page, 'the library');
  await page.getByRole('searchbox').fill('tour hall');
  await expect(page.locator('.tiles li')).toHaveCount(1);
  await button('Hall Tour').press('Enter');
  await expectAccessible(page, "a picture's details");
  await page.keyboard.press('Escape');
  await expect(button('Hall Tour')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Tour' }).click();

  await page.getByRole('textbox', { name: 'Text', exact: true }).first().click();
  await page.keyboard.type('See our ');
  await page.keyboard.press('Control+k');
  await button('Link to a PDF').click();
  await button('Price list Not used').click();
  await button('Insert a picture').click();
  await button('Hall Tour').click();
  await expectAccessible(page, 'choosing pictures');
  await button('Add 1').click();
  await expect(page.getByLabel('What does the picture show?')).toHaveValue('The hall');
  await page.keyboard.press('Enter');

  await page.locator('summary', { hasText: 'Gallery' }).first().click();
  await page.getByLabel('Upload pictures').setInputFiles([await photo('a.jpg', 'blue'), await photo('b.jpg', 'green')]);
  const descriptions = page.locator('[id*=items][id$=alt]:is(input, textarea):visible');
  await expect(descriptions).toHaveCount(2);
  for (const description of await descriptions.all()) await description.fill('A wall');
  await expectAccessible(page, 'a gallery');

  await button(/^Publish$/).click();
  await expect(page.getByRole('heading', { name: 'What will change' })).toBeVisible();
  await expect(page.locator('ins').first()).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/pictures\/|downloads\/|\b[a-z]+-[\da-f]{6}\b/);
  await button(/^Publish$/).click();
  await expect(page.getByText('The site is live')).toBeVisible({ timeout: 90_000 });
  const html = await (await fetch(`${server.url}tour/`)).text();
  expect(html).toContain('href="/downloads/price-list.pdf"');
  expect(html.match(/alt="A wall"/g)).toHaveLength(2);
  expect((await fetch(`${server.url}downloads/price-list.pdf`)).headers.get('Content-Type')).toBe('application/pdf');
});
