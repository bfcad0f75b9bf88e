// `content/` and the database as release 0.1.0 wrote them. These fixtures never change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { allPages } from '../../src/site/addresses.ts';
import { loadSite } from '../../src/site/load.ts';
import { startSmtp, startWebhook } from '../receiver/destinations.js';
import { eventually, inquiry, postJson, runInquiries, setUp, sql } from '../receiver/setup.js';
import { loadReleasedSample, OWN_FIELDS } from '../support/content.js';
import { exportedInquiries, COMMAND } from '../support/receiver.js';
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

test('the content of 0.2.0 opens too, with all its pages', async () => {
  expect(allPages(await loadReleasedSample())).toHaveLength(52);
});

test('the inquiries open whole, and new ones join them', async () => {
  const server = await startForTest({ dataDir: releasedData() });
  const { reference } = await postJson(server, inquiry());
  expect(exportedInquiries(server.dataDir)).toMatchObject([...EXPORTED, { reference }]);

  const { stdout } = await runInquiries(server, 'show', EXPORTED[0].reference);
  expect(stdout).toContain('Unternehmen: Müller & Söhne');
});

test("in the CSV they stand whole beside the owner's new fields", async () => {
  const server = await startForTest({ dataDir: releasedData() });
  await postJson(server, inquiry({ primaryService: 'workshop', productCount: 1200, size: 'small' }));
  const { stdout } = await runInquiries(server, 'export', '--format', 'csv');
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

test('what was mailed is not sent again, and what waited goes out, spam in a digest', async () => {
  const [smtp, webhook] = [await startSmtp(), await startWebhook()];
  const server = await startForTest({ dataDir: releasedData(), env: { SMTP_URL: smtp.url, ...webhook.env } });
  await eventually(() => expect(sql(server, 'SELECT * FROM deliveries WHERE sent_at IS NULL')).toEqual([]));

  const [, , refused, waiting, spam] = EXPORTED.map(({ reference }) => reference);
  const expected = [refused, waiting, spam].sort();
  for (const messages of [smtp.mails, webhook.posts]) {
    const named = messages.map(({ text }) =>
      EXPORTED.map(({ reference }) => reference).filter((one) => text.includes(one)),
    );
    expect(named.map(String).sort()).toEqual(expected);
  }
  expect(smtp.mails.find(({ text }) => text.includes(spam)).subject).toBe('[Spam?] Suspected spam: 1');
  expect(server.inquiries().slice(0, 2)).toMatchObject(EXPORTED.slice(0, 2));
});

test('however old, they are shown as overdue and not deleted unasked', async () => {
  const dataDir = releasedData();
  sql({ databaseFile: () => join(dataDir, 'inquiries.sqlite') }, 'UPDATE inquiries SET received_at = 0');
  const server = await startForTest({ dataDir });
  await eventually(() => expect(sql(server, "SELECT * FROM state WHERE name = 'upkeep'")).toHaveLength(1));
  const { stdout, stderr } = await runInquiries(server, 'list');
  expect([stdout.match(/overdue/g).length, stderr]).toEqual([5, expect.stringContaining('Overdue for deletion: 5')]);
});

test('a migration that is killed in the middle leaves format 1, and the next one is whole', async () => {
  const dataDir = releasedData();
  const file = join(dataDir, 'inquiries.sqlite');
  const store = { databaseFile: () => file };
  // Enough of them that the migration spills into the log long before it commits.
  const COPIES = 4000;
  const copies = `WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ${COPIES})`;
  sql(
    store,
    `${copies} INSERT INTO inquiries SELECT id + 5 * n, reference || n, received_at, NULL, n, content FROM n, inquiries`,
  );
  sql(store, `${copies} INSERT INTO outbox SELECT id + 5 * n, due_at, attempts, sent_at, error FROM n, outbox`);
  // At the last inquiry the migration meets a sum that never ends, so the kill cannot come too late.
  sql(
    store,
    `CREATE TRIGGER stall AFTER UPDATE ON inquiries WHEN new.id = ${5 * (COPIES + 1)}
     BEGIN SELECT sum(a.id + b.id + c.id) FROM inquiries a, inquiries b, inquiries c; END`,
  );

  const child = spawn(process.execPath, [COMMAND, 'inquiries', 'list'], {
    env: { ...process.env, DATA_DIR: dataDir },
    stdio: 'ignore',
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  await eventually(() => expect(statSync(`${file}-wal`).size).toBeGreaterThan(100_000));
  child.kill('SIGKILL');
  await exited;
  expect(sql(store, 'PRAGMA user_version')).toMatchObject([{ user_version: 1 }]);
  sql(store, 'DROP TRIGGER stall');

  const exported = exportedInquiries(dataDir);
  expect([exported.length, exported.filter(({ mailedAt }) => mailedAt).length]).toEqual([
    5 * (COPIES + 1),
    2 * (COPIES + 1),
  ]);
  expect(exported.slice(0, 5)).toMatchObject(EXPORTED);
});
