import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_ANSWERS } from '../../src/inquiry/answers.ts';
import { parseCommand } from '../../src/receiver/commands/arguments.ts';
import { toCsv } from '../../src/receiver/commands/export.ts';
import { databaseFile, openDatabase } from '../../src/receiver/store/database.ts';
import { Inquiries } from '../../src/receiver/store/inquiries.ts';
import { exportedInquiries, runTask } from '../support/receiver.js';
import { inquiry, postJson, setUp } from './setup.js';

const { newFolder, startForFile, startForTest } = await setUp();
const server = await startForFile();

// No command here needs a build.
const run = ({ dataDir }, ...args) => runTask(['inquiries', ...args], { DATA_DIR: dataDir, OUT_DIR: newFolder() });
const bytesIn = ({ dataDir }) => Buffer.concat(readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name))));

/** The first inquiry in a CSV file, by column. */
function firstRow(csv, delimiter = ',') {
  const [, header, rows] = /^\uFEFF(.*)\r\n([^]*)\r\n$/.exec(csv);
  const cells = [...rows.matchAll(/"((?:[^"]|"")*)"/g)].map(([, text]) => text.replaceAll('""', '"'));
  return Object.fromEntries(header.split(delimiter).map((column, index) => [column, cells[index]]));
}

const { reference } = await postJson(
  server,
  inquiry({
    ...{ name: 'Jürgen \u001b[2J\u202eMüller', company: '=1+1', message: 'Say "hello",\nplease', fax: 'x' },
    scope: [
      { item: 'erp-integration', priority: 'must' },
      { item: 'Gift cards', priority: 'later' },
    ],
  }),
  { 'X-Forwarded-For': '203.0.113.7' },
);

test('list and show are readable, and give the terminal no orders', async () => {
  const [list, shown] = await Promise.all([run(server, 'list'), run(server, 'show', reference.toLowerCase())]);
  expect(list.stdout).toMatch(
    new RegExp(`^${reference} .* not mailed .*shopware .*Spam.*Müller <test@firma.example>\n$`),
  );
  expect(shown.stdout).toMatch(/Company: =1\+1\n[^]*Later: Gift cards\n[^]*Estimate:\n€24,000/);
  for (const order of ['\u001b', '\u202e']) expect(list.stdout + shown.stdout).not.toContain(order);
});

test('no address is stored', () => {
  expect(['Jürgen', '203.0.113.7', '127.0.0.1'].filter((text) => bytesIn(server).includes(text))).toEqual(['Jürgen']);
});

describe('CSV', () => {
  test.each([',', ';'])('with %s has a byte order mark, the scope and the estimate', async (delimiter) => {
    const { stdout } = await run(server, 'export', '--format', 'csv', '--delimiter', delimiter);
    const row = firstRow(stdout, delimiter);
    expect(Object.keys(row)).toEqual(Object.keys(server.inquiries()[0]));
    expect(row).toMatchObject({ reference, company: "'=1+1", message: 'Say "hello",\nplease', consent: 'yes' });
    expect([row.scope, row.estimate.slice(0, 7)]).toEqual(['must: erp-integration\nlater: Gift cards', '€24,000']);
  });

  test.each([
    ['+49 541 1', "'+49 541 1"],
    ['-2+3', "'-2+3"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['0541123456', "'0541123456"],
    ['a;=1+1', "a;'=1+1"],
    ['a\n+SUM(A1)', "a\n'+SUM(A1)"],
    ['We need:\n- a shop (B2B), +49 541', 'We need:\n- a shop (B2B), +49 541'],
  ])('%j stays text', (message, expected) => {
    const stored = { answers: { ...NO_ANSWERS, message }, receivedAt: new Date(), brief: [], mail: {} };
    expect(firstRow([...toCsv([stored], ',')].join('')).message).toBe(expected);
  });
});

test('delete leaves no trace in the files, while the server runs', async () => {
  const own = await startForTest();
  const references = [];
  for (let count = 0; count < 60; count++) {
    const word = count % 3 === 0 ? 'Forgotten' : 'Kept';
    const sent = inquiry({ name: `${word} ${count}`, message: `${word} `.repeat((count * 37) % 900) });
    references.push((await postJson(own, sent)).reference);
  }
  const doomed = references.filter((_, index) => index % 3 === 0);

  expect(await run(own, 'delete', ...doomed, 'NOPE')).toMatchObject({
    status: 1,
    stderr: 'There is no inquiry "NOPE".\n',
  });
  expect(own.inquiries()).toHaveLength(60);
  expect((await run(own, 'delete', ...doomed)).status).toBe(0);
  const bytes = bytesIn(own);
  expect(['Kept', 'Forgotten', ...doomed].filter((text) => bytes.includes(text))).toEqual(['Kept']);
  expect((await postJson(own, inquiry())).code).toBe(201);
  expect(own.inquiries()).toHaveLength(41);
});

test('delete by age takes only what is older', async () => {
  const dataDir = newFolder();
  const database = openDatabase(databaseFile(dataDir));
  for (const days of [181, 179]) {
    const answers = { ...NO_ANSWERS, name: `${days} days` };
    new Inquiries(database).add({ answers, brief: [] }, undefined, Date.now() - days * 86_400_000);
  }
  database.close();
  expect((await run({ dataDir }, 'delete', '--older-than', '180')).stdout).toBe('Deleted 1 inquiry.\n');
  expect(exportedInquiries(dataDir)).toMatchObject([{ name: '179 days' }]);
});

test('a backup of a running server restores everything, and overwrites nothing', async () => {
  const [file, dataDir] = [join(newFolder(), "owner's copy.sqlite"), newFolder()];
  expect((await run(server, 'backup', file)).status).toBe(0);
  expect(await run(server, 'backup', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('exists') });

  copyFileSync(file, databaseFile(dataDir));
  const restored = await startForTest({ dataDir });
  expect(restored.inquiries()).toEqual(server.inquiries());
  expect((await postJson(restored, inquiry())).code).toBe(201);
});

test('before the first inquiry, the export is empty and no file appears', async () => {
  const dataDir = join(newFolder(), 'none');
  expect(await run({ dataDir }, 'export', '--format', 'json')).toMatchObject({ status: 0, stdout: '[]\n' });
  expect(existsSync(dataDir)).toBe(false);
});

test('an unknown option is one line on standard error', async () => {
  expect(await run(server, 'list', '--all')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*--all.*\n$/),
  });
});

test.each([
  'remove A',
  'show',
  'list --older-than 5',
  'delete',
  'delete A --older-than 5',
  'delete --older-than 6m',
  'delete --older-than=',
  'export --format xml',
  'export --format csv --delimiter x',
  'backup',
])('"%s" is refused', (line) => {
  expect(() => parseCommand(line.split(' '))).toThrow(new RegExp(`^"?${line.split(' ')[0]}.*help$`));
});
