import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { loadSite } from '../../src/site/load.ts';
import { writeDist } from '../hosting/dist.js';
import { firstAdmin, visitorOf } from '../inbox/colleague.js';
import { startSmtp } from '../receiver/destinations.js';
import { eventually, INBOX_PASSWORD, IS_ON_CLOUDFLARE, setUp, sql } from '../receiver/setup.js';
import { backupOf, copyOf, exportOf, fixture } from './fixtures.js';

const { newFolder, startForTest } = await setUp();

/** Of the accounts that 0.3.0 has stored. */
const PASSWORD = 'three quiet herons';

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

async function restoredFrom(backup, options) {
  const server = await startForTest(options);
  // The backup has this account too, and a restore leaves it the password that it has here.
  const admin = await firstAdmin(server, 'admin@testwerk.example', PASSWORD);
  const { text } = await admin.post('restore/', { backup: new Blob([backup]) });
  expect(text).toContain('Leads restored: 6.');
  return server;
}

test.each(['database', 'backup'])(
  'the %s of format 3 opens whole with its content, accounts, notes and files',
  async (kind) => {
    const outDir = await writeDist(await loadSite({ CONTENT_DIR: fixture(3, 'content') }), newFolder());
    const options = { outDir, env: { INBOX_PASSWORD } };
    const server = await (kind === 'backup'
      ? restoredFrom(backupOf(3), options)
      : startForTest({ ...options, dataDir: await dataOf(3) }));
    expect(server.inquiries()).toEqual(
      exportOf(3).map((one) => ({ deleteAt: '', ...one, followUpAt: '', wonValue: '' })),
    );
    expect(sql(server, 'SELECT email, role, password_hash IS NULL AS invited FROM users ORDER BY email')).toEqual([
      { email: 'admin@testwerk.example', role: 'admin', invited: 0 },
      { email: 'invited@testwerk.example', role: 'member', invited: 1 },
      { email: 'jobs@firma.example', role: 'member', invited: 0 },
      { email: 'member@testwerk.example', role: 'member', invited: 0 },
    ]);

    const [admin, member, recipient] = [1, 2, 3].map(() => visitorOf(server));
    await admin.post('sign-in/', { email: 'admin@testwerk.example', password: PASSWORD });
    await member.post('sign-in/', { email: 'member@testwerk.example', password: PASSWORD });
    await recipient.post('sign-in/', { email: 'jobs@firma.example', password: PASSWORD });
    const [won, corrected, , spam, applied, called, surveyed] = exportOf(3).map(({ reference }) => reference);
    // The survey's form was deleted before the update, and may have had recipients.
    expect((await admin.open('?view=all')).listed).toEqual([surveyed, called, applied, spam, corrected, won]);
    expect((await member.open('?view=all')).listed).toEqual([called, spam, corrected, won]);
    expect((await member.open('?q=%2B491605554443')).listed).toEqual([called, won]);
    expect((await member.open('?q=jan.mueller%40web.example')).listed).toEqual([won]);
    expect((await member.open(`${won}/`)).text).toMatch(/A Member Note Signed on Friday.*Assigned to A Member/);
    expect((await recipient.open(`${applied}/`)).text).toMatch(/Lebenslauf Ö.pdf.*Invited for Monday/);
    expect((await recipient.open(`${applied}/files/cv/0/`)).html).toBe(`%PDF-1.7\n${'A test file.\n'.repeat(100)}`);
    // One that was won is deleted, and the owner has reworded the heading.
    expect((await member.open('overview/?period=allTime')).text).toMatch(
      /Leads 3 Won 2 .*were estimated at.* spring 1 1/,
    );

    await admin.post('team/role/', { email: 'member@testwerk.example', form: ['application', 'survey'] });
    expect((await member.open('?person=member%40testwerk.example')).listed).toEqual([applied]);
    expect((await member.open(`${surveyed}/`)).status).toBe(200);
  },
);
