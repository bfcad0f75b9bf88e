import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { developmentReceiver } from '../../src/server/node/dev.ts';
import { readServerSettings } from '../../src/server/node/settings.ts';
import { readSettings } from '../../src/receiver/settings.ts';
import { exportedInquiries, runTask } from '../support/receiver.js';
import { eventually, inquiry, postForm, postJson, setUp } from './setup.js';

const { site, outDir, newFolder, startForTest } = await setUp();

async function expectOneLine(env, cause, args = ['serve']) {
  const { status, stdout, stderr } = await runTask(args, { OUT_DIR: outDir, DATA_DIR: newFolder(), ...env });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.split('\n')).toEqual([expect.stringMatching(cause), '']);
}

test('without a build, it says how to make one', () => expectOneLine({ OUT_DIR: newFolder() }, /npm run build/));

test('a bad setting is named', () => expectOneLine({ PORT: 'http' }, /^PORT is "http"/));

test('a short password for the inbox stops the start', () =>
  expectOneLine({ INBOX_PASSWORD: 'hunter2' }, /at least 12/));

test('a port in use is named', async () => {
  const { port } = new URL((await startForTest()).url);
  await expectOneLine({ PORT: port }, new RegExp(`^Port ${port} is in use`));
});

test('a newer database is refused and left as it is', async () => {
  const DATA_DIR = newFolder();
  const file = join(DATA_DIR, 'inquiries.sqlite');
  const database = new DatabaseSync(file);
  database.exec('PRAGMA user_version = 99');
  database.close();
  const before = readFileSync(file);
  await expectOneLine({ DATA_DIR }, /newer format 99/);
  await expectOneLine({ DATA_DIR }, /newer format 99/, ['inquiries', 'list']);
  expect(readFileSync(file)).toEqual(before);
});

test('so is a file that is no database', async () => {
  const DATA_DIR = newFolder();
  writeFileSync(join(DATA_DIR, 'inquiries.sqlite'), 'Shopping list'.repeat(100));
  await expectOneLine({ DATA_DIR }, /^Cannot open .*inquiries\.sqlite: file is not a database/);
});

test.each([
  { PORT: '65536' },
  { RATE_LIMIT: '-1' },
  { RATE_WINDOW_SECONDS: '0' },
  { MAIL_RETRY_SECONDS: '1.5' },
  { TRUST_PROXY: 'true' },
  { TRUST_PROXY: '10.0.0.0/33' },
  { ALLOWED_ORIGINS: '*' },
  { MAIL_TO: 'nobody' },
  { MAIL_FROM: 'Firma <>' },
  { DATA_DIR: 'dist/data' },
  { MAIL_RECEIPT: 'maybe' },
  { OVERDUE_SECONDS: '15m' },
  { INBOX_PASSWORD: 'secret12345' },
  { WEBHOOK_URL: 'http://hooks.example/secret' },
  { WEBHOOK_URL: 'hooks.example/secret' },
  { WEBHOOK_SECRET: 'my secret' },
  { WEBHOOK_SECRET: 'whsec_secretAA' },
  { SMTP_URL: 'https://me:secret@mail.example' },
  { SMTP_URL: 'smtp://me:12/secret@mail.example' },
  { SMTP_URL: 'smtp://me:secret#@mail.example' },
])('%j is refused by name, without showing a password', (env) => {
  expect(() => [readSettings(env), readServerSettings(env)]).toThrow(
    new RegExp(`^${Object.keys(env)} is (?!.*secret)`),
  );
});

test('it keeps an idle connection for longer than the two minutes of a proxy', async () => {
  const { headers } = await fetch((await startForTest()).url);
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120);
});

test('by default it listens on loopback only', () => {
  expect(readServerSettings({})).toMatchObject({ host: '127.0.0.1', port: 4321 });
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s, even twice, lets a post finish and leaves one whole file',
  async (signal) => {
    const server = await startForTest({ byCommand: true, dataDir: newFolder() });
    const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
    const post = request(`${server.url}api/inquiries`, { method: 'POST', headers });
    await once(post, 'continue');

    server.child.kill(signal);
    await eventually(() => expect(fetch(server.url)).rejects.toThrow());
    const stopped = server.stop(signal);
    const [response] = await once(post.end(JSON.stringify(inquiry())), 'response');

    expect([response.resume().statusCode, await stopped]).toEqual([201, 0]);
    expect(readdirSync(server.dataDir)).toEqual(['inquiries.sqlite']);
    expect(server.inquiries()).toHaveLength(1);
  },
);

test('in development, the middleware takes the endpoint and passes on the rest', async () => {
  const DATA_DIR = newFolder();
  const { middleware, close } = developmentReceiver(site, { DATA_DIR });
  const http = createServer((incoming, outgoing) => {
    // Connect takes the base path off `url`.
    Object.assign(incoming, { originalUrl: incoming.url, url: '/' });
    middleware(incoming, outgoing, () => outgoing.end('next'));
  });
  onTestFinished(() => void http.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const server = { url: `http://127.0.0.1:${http.address().port}/` };

  expect(await (await fetch(`${server.url}contact/`)).text()).toBe('next');
  expect((await fetch(`${server.url}api/inquiries?stylesheet`)).status).toBe(200);
  expect((await postJson(server, inquiry())).code).toBe(201);
  expect((await postForm(server, inquiry())).status).toBe(303);
  await close();
  expect(exportedInquiries(DATA_DIR)).toHaveLength(2);
});
