// `content/` and the database as release 0.1.0 wrote them. These fixtures never change.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allPages } from '../../src/site/addresses.ts';
import { loadSite } from '../../src/site/load.ts';
import { inquiry, postJson, setUp } from '../receiver/setup.js';
import { OWN_FIELDS } from '../support/content.js';
import { runTask } from '../support/receiver.js';
import { buildSite } from '../support/sites.js';

const RELEASED = join(import.meta.dirname, '../fixtures/format-1');
const CONTENT_DIR = join(RELEASED, 'content');
const EXPORTED = JSON.parse(readFileSync(join(RELEASED, 'export.json'), 'utf8'));

const { newFolder, startForTest } = await setUp(OWN_FIELDS);

function releasedData() {
  const dataDir = newFolder();
  copyFileSync(join(RELEASED, 'inquiries.sqlite'), join(dataDir, 'inquiries.sqlite'));
  return dataDir;
}

test('the content builds, with all its pages', async () => {
  const pages = allPages(await loadSite({ CONTENT_DIR })).map(({ page }) => page);
  expect(pages).toHaveLength(52);
  const dist = await buildSite('format-1', {}, { CONTENT_DIR });
  for (const { path } of pages) expect(readFileSync(join(dist, path, 'index.html'), 'utf8')).toContain('</h1>');
}, 180_000);

test('the inquiries open whole, and new ones join them', async () => {
  const server = await startForTest({ dataDir: releasedData() });
  const { reference } = await postJson(server, inquiry());
  expect(server.inquiries()).toMatchObject([...EXPORTED, { reference }]);

  const { stdout } = await runTask(['inquiries', 'show', EXPORTED[0].reference], { DATA_DIR: server.dataDir });
  expect(stdout).toContain('Unternehmen: Müller & Söhne');
});

test("in the CSV they stand whole beside the owner's new fields", async () => {
  const server = await startForTest({ dataDir: releasedData() });
  await postJson(server, inquiry({ primaryService: 'workshop', productCount: 1200, size: 'small' }));
  const { stdout } = await runTask(['inquiries', 'export', '--format', 'csv'], { DATA_DIR: server.dataDir });
  const [header] = stdout.slice(1).split('\r\n');
  expect(header).toMatch(new RegExp(`^${Object.keys(EXPORTED[0])},shownEstimate,corrects,.*,productCount,size$`));
  expect(stdout).toContain('"must: erp-integration\nnice: b2b-pricing\nlater: Gutscheine","Test Mailed"');
  expect(
    stdout
      .split('\r\n')
      .slice(1, -1)
      .map((row) => row.split(',').slice(-2).join()),
  ).toEqual([...EXPORTED.map(() => '"",""'), '"1200","small"']);
});

test('a page of that release can still send, and its repeat is known', async () => {
  const server = await startForTest({ dataDir: releasedData() });
  expect(await postJson(server, inquiry({ primaryService: 'shopify' }))).toMatchObject({ code: 201 });

  const ours = ['reference', 'receivedAt', 'estimate', 'suspectedSpam', 'mailedAt'];
  const answers = Object.fromEntries(Object.entries(EXPORTED[0]).filter(([name]) => !ours.includes(name)));
  const repeat = await postJson(server, { ...answers, submissionId: 'first' });
  expect(repeat).toMatchObject({ code: 200, reference: EXPORTED[0].reference });
});
