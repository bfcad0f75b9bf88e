import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { firstAdmin } from '../inbox/colleague.js';
import { startSmtp } from '../receiver/destinations.js';
import { eventually, INBOX_PASSWORD, IS_ON_CLOUDFLARE, setUp, sql } from '../receiver/setup.js';
import { copyOf, exportOf } from './fixtures.js';

const { newFolder, startForTest } = await setUp();

async function dataOf(format) {
  const dataDir = newFolder();
  if (!IS_ON_CLOUDFLARE) {
    copyOf(format, join(dataDir, 'inquiries.sqlite'));
    return dataDir;
  }
  // An object has the same tables, and keeps its format's number among its keys.
  const empty = await startForTest({ dataDir });
  await empty.stop();
  const file = empty.databaseFile();
  for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  const store = copyOf(format, file);
  sql(store, 'CREATE TABLE _cf_KV (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID');
  sql(store, "INSERT INTO _cf_KV VALUES ('format', ?)", serialize(format));
  return dataDir;
}

test.each([
  [1, [2, 3, 4]],
  [2, [5]],
])('format %i opens whole, and only what waited is mailed', async (format, waiting) => {
  const [options, exported] = [{ dataDir: await dataOf(format) }, exportOf(format)];
  const first = await startForTest(options);
  expect(first.inquiries()).toMatchObject(exported);
  await first.stop();

  const smtp = await startSmtp();
  const server = await startForTest({ ...options, env: { SMTP_URL: smtp.url } });
  await eventually(() => expect(sql(server, 'SELECT * FROM deliveries WHERE sent_at IS NULL')).toEqual([]));
  const mailed = smtp.mails.map(({ text }) => exported.findIndex(({ reference }) => text.includes(reference)));
  expect(mailed.sort()).toEqual(waiting);
});

test('in format 2, what was handled is closed, a correction joins its original, and all is found and counted', async () => {
  const server = await startForTest({ dataDir: await dataOf(2), env: { INBOX_PASSWORD } });
  const admin = await firstAdmin(server);
  const [mailed, handled, spam, original, , waiting] = exportOf(2).map(({ reference }) => reference);
  const listed = async (query) => (await admin.open(query)).listed;
  expect([await listed(''), await listed('?view=closed'), await listed('?view=spam')]).toEqual([
    [waiting, original, mailed],
    [handled],
    [spam],
  ]);
  expect([await listed('?q=0541+1234567'), await listed('?q=tom%40firma.exmaple')]).toEqual([[mailed], [original]]);
  expect(sql(server, 'SELECT reference FROM leads WHERE read_at').map(({ reference }) => reference)).toEqual([
    handled,
    waiting,
  ]);
  expect((await admin.open(`${original}/`)).html).toContain('mailto:tom@firma.example');

  await admin.post(`${mailed}/change/`, { change: 'stage:won' });
  // The fifth was deleted before the update.
  expect((await admin.open('overview/?period=allTime')).text).toContain(
    'Leads 5 Won 1 (20%) Estimate of the won €3,500 – €6,500 + €900 – €2,200 a month',
  );
});
