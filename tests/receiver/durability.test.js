import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { eventually, inquiry, postJson, setUp } from './setup.js';
import { startSmtp } from './smtp.js';

const { newFolder, startForTest } = await setUp();
const isWindows = process.platform === 'win32';
const KILLS = Number(process.env.KILLS ?? 8);
const CLIENTS = 8;

test('killed again and again amid posts, it has every acknowledged inquiry once, and mails each', async () => {
  const smtp = await startSmtp();
  const options = { dataDir: newFolder(), env: { SMTP_URL: smtp.url } };
  const acknowledged = new Map();
  const unanswered = [];
  let cutOff = 0;

  for (let round = 0; round < KILLS; round++) {
    const server = await startForTest(options);
    // Every other round lasts until a mail has gone out, so that kills also hit the courier at work.
    const [goal, mails] = [acknowledged.size + 3 + (round % 7), smtp.mails.length + (round % 2)];
    // Like the browser, a client that got no answer sends the same inquiry again.
    async function client() {
      for (;;) {
        const sent = unanswered.pop() ?? inquiry({ submissionId: crypto.randomUUID() });
        const reply = await postJson(server, sent).catch(() => undefined);
        if (!reply) return unanswered.push(sent);
        expect(reply.status).toBe('received');
        acknowledged.set(sent.name, reply.reference);
        if (acknowledged.size < goal) continue;
        await eventually(() => expect(smtp.mails.length).toBeGreaterThanOrEqual(mails));
        if (acknowledged.size >= goal + CLIENTS * (round % 2)) server.child.kill('SIGKILL');
      }
    }
    await Promise.all(Array.from({ length: CLIENTS }, client));
    await server.stop('SIGKILL');
    cutOff += unanswered.length;
  }

  const server = await startForTest(options);
  for (const sent of unanswered) acknowledged.set(sent.name, (await postJson(server, sent)).reference);
  expect(
    server
      .inquiries()
      .map(({ name, reference }) => [name, reference])
      .sort(),
  ).toEqual([...acknowledged].sort());

  const mailed = () => new Set(smtp.mails.map(({ messageId }) => messageId.slice(1, 10)));
  await eventually(() => expect(mailed()).toEqual(new Set(acknowledged.values())));
  // A kill between the mail server's yes and our note of it sends that one mail again.
  expect(smtp.mails.length).toBeLessThanOrEqual(acknowledged.size + KILLS);
  if (process.env.KILLS) console.log({ KILLS, cutOff, acknowledged: acknowledged.size, mails: smtp.mails.length });
});

test.skipIf(isWindows)('when the disk takes no more, nothing is confirmed that is not stored', async () => {
  const server = await startForTest({ wrapper: ['sh', '-c', 'ulimit -f 600 && exec "$@"', 'sh'] });
  const replies = [];
  for (let count = 0; count < 40; count++) replies.push(await postJson(server, inquiry({ message: 'x'.repeat(9000) })));

  expect(new Set(replies.map(({ code }) => code))).toEqual(new Set([201, 503]));
  expect(server.inquiries().map(({ reference }) => reference)).toEqual(replies.flatMap((one) => one.reference ?? []));
  expect((await fetch(server.url)).status).toBe(200);
  expect(server.output()).toContain('An inquiry could not be stored');
});

test('a post waits for a lock, while pages are still served', async () => {
  const server = await startForTest();
  await fetch(server.url);
  const other = new DatabaseSync(join(server.dataDir, 'inquiries.sqlite'));
  other.exec('BEGIN IMMEDIATE');
  const reply = postJson(server, inquiry());
  expect((await fetch(server.url)).status).toBe(200);
  other.close();
  expect((await reply).code).toBe(201);
});

test.skipIf(isWindows)('the files are readable by their owner alone', async () => {
  const dataDir = join(newFolder(), 'new');
  await postJson(await startForTest({ dataDir }), inquiry());
  const modeOf = (name) => (statSync(join(dataDir, name)).mode & 0o777).toString(8);
  expect(['.', ...readdirSync(dataDir)].map(modeOf)).toEqual(['700', '600', '600', '600']);
});
