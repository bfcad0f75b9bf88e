import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/programs.ts';
import { startSmtp } from './destinations.js';
import { eventually, from, health, inquiry, postJson, setUp, sql } from './setup.js';

const { site, newFolder, startForTest } = await setUp();
const QUICK = { MAIL_RETRY_SECONDS: '1' };

async function mailFor(sent, env) {
  const smtp = await startSmtp();
  const server = await startForTest({ env: { SMTP_URL: smtp.url, ...env } });
  const { reference } = await postJson(server, sent);
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  return { ...smtp.mails[0], reference };
}

const outboxOf = (server) => sql(server, 'SELECT * FROM deliveries ORDER BY inquiry, channel, address');
const TWO = { MAIL_TO: 'a@testwerk.example, B <b@müller.example>' };

test('the mail has labels, scope and estimate, comes from the site, and goes to the owner alone', async () => {
  const [shopware] = site.locales[0].questionnaire.services;
  const scope = [{ item: 'erp-integration', priority: 'nice' }];
  const message = '<img src=x onerror=alert(1)></script>\n.\nGrüße';
  const mail = await mailFor(
    inquiry({
      name: '李 👩‍💻',
      email: 'a+b@strict.example',
      timeframe: 'asap',
      scope,
      message,
      filledBy: 'agent',
      sourcePage: '/about/',
      utm_source: 'flyer',
    }),
  );

  expect(mail.from.value).toEqual([{ name: 'Testwerk', address: 'post@testwerk.example' }]);
  expect([mail.sender, mail.recipients]).toEqual(['post@testwerk.example', ['post@testwerk.example']]);
  expect(mail.replyTo.value).toEqual([{ name: '李 👩‍💻', address: 'a+b@strict.example' }]);
  expect(mail.subject).toBe(`Project inquiry from 李 👩‍💻 (${mail.reference})`);
  expect([mail.html, mail.greeting]).toEqual([false, 'testwerk.example']);
  const parts = [`Service: ${shopware.name}`, 'Start: As soon as possible', message, 'Estimate:\n€24,000 – €42,000'];
  parts.push('Filled in: By an agent\nCame from page: /about/\nutm_source: flyer');
  for (const part of [...parts, `Nice to have: ${shopware.features[0].name}`]) expect(mail.text).toContain(part);
});

test('no answer adds a header or a recipient', async () => {
  const name = 'A\r\nCC: x@other.example\n", y@other.example';
  const env = { MAIL_FROM: 'Form <form@testwerk.example>', MAIL_TO: 'a@testwerk.example, b@testwerk.example' };
  const mail = await mailFor(inquiry({ name, email: "o'neil@müller.example", language: 'de' }), env);

  expect([mail.sender, mail.recipients]).toEqual([
    'form@testwerk.example',
    ['a@testwerk.example', 'b@testwerk.example'],
  ]);
  expect(mail.cc).toBeUndefined();
  expect(mail.replyTo.value.map(({ address }) => address)).toEqual(["o'neil@müller.example"]);
  expect(mail.subject).toMatch(/^Projektanfrage/);
});

test('an address with an umlaut before the @ stands in the text, and in no header', async () => {
  const smtp = await startSmtp({ hideSMTPUTF8: true });
  await postJson(await startForTest({ env: { SMTP_URL: smtp.url } }), inquiry({ email: 'jürgen@firma.example' }));
  await eventually(() => expect(smtp.mails).toMatchObject([{ text: expect.stringContaining('jürgen@firma.example') }]));
  expect(smtp.mails[0].replyTo).toBeUndefined();
});

test('with OAuth it signs in by a token, and sends under the account’s own address', async () => {
  const asked = [];
  const provider = createServer(async (request, response) => {
    asked.push(Object.fromEntries(new URLSearchParams(await text(request))));
    const reply = asked.length === 1 ? { error_description: 'The secret has expired' } : { access_token: 'the-token' };
    response.writeHead(asked.length === 1 ? 401 : 200).end(JSON.stringify(reply));
  });
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => provider.close().closeAllConnections());
  const onAuth = ({ username, accessToken }, _, done) =>
    done(accessToken === 'the-token' ? null : new Error('No'), { user: username });
  const smtp = await startSmtp({ authOptional: false, allowInsecureAuth: true, authMethods: ['XOAUTH2'], onAuth });
  const server = await startForTest({
    env: {
      ...QUICK,
      SMTP_URL: smtp.url.replace('//', '//web%40other.example@'),
      SMTP_OAUTH_URL: `http://127.0.0.1:${provider.address().port}/token`,
      SMTP_OAUTH_CLIENT_ID: 'id',
      SMTP_OAUTH_CLIENT_SECRET: 's&cret',
    },
  });
  await postJson(server, inquiry());

  await eventually(() => expect(outboxOf(server)).toMatchObject([{ sent_at: expect.any(Number) }]));
  expect(asked.at(-1)).toEqual({
    grant_type: 'client_credentials',
    scope: 'https://outlook.office365.com/.default',
    client_id: 'id',
    client_secret: 's&cret',
  });
  expect(smtp.mails).toMatchObject([
    {
      sender: 'web@other.example',
      from: { value: [{ name: 'Testwerk', address: 'web@other.example' }] },
      recipients: ['post@testwerk.example'],
    },
  ]);
});

test('of two recipients, one who is refused gets it later, and the other once', async () => {
  let isBusy = true;
  const smtp = await startSmtp({ refusesTo: (address) => isBusy && address.startsWith('b@') && 451 });
  const server = await startForTest({ env: { SMTP_URL: smtp.url, ...TWO, ...QUICK, OVERDUE_SECONDS: '1' } });
  await postJson(server, inquiry());
  await eventually(() => expect(outboxOf(server)[1].attempts).toBeGreaterThan(1));
  expect(await health(server)).toEqual({ code: 503, status: 'overdue', waitingFor: ['mail'] });
  expect(server.inquiries()).toMatchObject([{ mailedAt: '', delivery: 'failing' }]);

  isBusy = false;
  await eventually(async () => expect(await health(server)).toEqual({ code: 200, status: 'ok' }));
  expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([['a@testwerk.example'], ['b@müller.example']]);
  expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBe(1);
  expect(server.inquiries()).toMatchObject([{ mailedAt: expect.stringMatching(/Z$/), delivery: 'delivered' }]);
});

test('what waits follows the settings: from none, to a server that is down, to a mistyped and a mended address', async () => {
  const dataDir = newFolder();
  const env = { SMTP_URL: `smtp://127.0.0.1:${await freePort()}`, MAIL_RETRY_SECONDS: '600', OVERDUE_SECONDS: '0' };
  let server = await startForTest({ dataDir, env: { OVERDUE_SECONDS: '0' } });
  const restart = async (MAIL_TO) => {
    await server.stop();
    server = await startForTest({ dataDir, env: { ...env, MAIL_TO } });
  };
  await postJson(server, inquiry());
  expect((await health(server)).code).toBe(200);

  await restart('a@testwerk.example');
  await eventually(async () =>
    expect([(await health(server)).code, server.output()]).toEqual([
      503,
      expect.stringContaining('Next attempt in 600 s'),
    ]),
  );
  expect((await postJson(server, inquiry())).code).toBe(201);

  const smtp = await startSmtp({ refusesTo: (address) => address.startsWith('typo') && 550 });
  env.SMTP_URL = smtp.url;
  await restart('a@testwerk.example, typo@testwerk.example');
  await eventually(async () =>
    expect([(await health(server)).code, outboxOf(server).filter(({ sent_at }) => sent_at).length]).toEqual([503, 2]),
  );
  await restart('a@testwerk.example, b@testwerk.example');
  await eventually(async () => expect((await health(server)).code).toBe(200));
  expect(smtp.mails.map(({ recipients }) => recipients.join()[0])).toEqual(['a', 'a', 'b', 'b']);
});

test('a refused mail holds up no other, and nothing personal is logged', async () => {
  const smtp = await startSmtp({ refuses: ({ subject }) => subject.includes('Refused') && 550 });
  const server = await startForTest({ env: { SMTP_URL: smtp.url, MAIL_RETRY_SECONDS: '600' } });
  const refused = await postJson(server, inquiry({ name: 'Refused' }), from('203.0.113.7'));
  const other = await postJson(server, inquiry());
  await eventually(() => expect(smtp.mails.map(({ subject }) => subject).join()).toContain(other.reference));

  await eventually(() => expect(server.output()).toContain(`Mail for ${refused.reference} failed (EMESSAGE 550)`));
  expect(server.output()).not.toMatch(/Refused|Visitor|firma\.example|203\.0/);
});

test('130 bot posts are all stored, and announced in one digest an hour', async () => {
  const smtp = await startSmtp();
  const options = { dataDir: newFolder(), env: { SMTP_URL: smtp.url, OVERDUE_SECONDS: '0', MAIL_RECEIPT: 'true' } };
  let server = await startForTest(options);
  const references = [];
  for (let count = 0; count < 130; count++) references.push((await postJson(server, inquiry({ fax: '1' }))).reference);
  const real = await postJson(server, inquiry());
  await eventually(() =>
    expect(outboxOf(server).filter(({ in_digest, sent_at }) => !in_digest && sent_at)).toHaveLength(2),
  );
  expect(smtp.mails.filter(({ subject }) => !subject.includes(real.reference))).toMatchObject([
    { subject: expect.stringMatching(/^\[Spam\?\]/), recipients: ['post@testwerk.example'] },
  ]);
  expect([(await health(server)).code, server.inquiries().length]).toEqual([200, 131]);

  // The hour passes.
  await server.stop();
  expect(sql(server, "UPDATE state SET value = value - 3600000 WHERE name LIKE 'digest%' RETURNING name")).toHaveLength(
    1,
  );
  server = await startForTest(options);
  await health(server);
  await eventually(() => expect(smtp.mails).toHaveLength(4));
  const digests = smtp.mails.filter(({ subject }) => subject.startsWith('[Spam?]'));
  expect(digests.flatMap(({ text }) => text.match(/^\w{4}-\w{4}/gm))).toEqual(references);
});

test('a receipt holds fixed text and the reference, goes to a mailbox once a day, and alarms nobody', async () => {
  const smtp = await startSmtp({ refusesTo: (address) => address.startsWith('typo') && 550 });
  const server = await startForTest({ env: { SMTP_URL: smtp.url, MAIL_RECEIPT: 'true', OVERDUE_SECONDS: '0' } });
  const words = { name: 'Buy pills', message: 'Buy pills', company: 'Buy pills', language: 'de' };
  const emails = ['ada.l@firma.example', 'ADAL+2@firma.example', 'typo@firma.example', 'grace@firma.example'];
  const replies = [];
  for (const email of emails) replies.push(await postJson(server, inquiry({ ...words, email })));
  await eventually(() => expect(outboxOf(server).filter(({ due_at }) => due_at)).toEqual([]));

  const receipts = smtp.mails.filter(({ recipients }) => !recipients.includes('post@testwerk.example'));
  expect(receipts.map(({ recipients }) => recipients)).toEqual([[emails[0]], [emails[3]]]);
  expect(receipts[0].subject).toBe(`Ihre Anfrage ist angekommen (${replies[0].reference})`);
  expect(JSON.stringify([receipts[0].headerLines, receipts[0].text])).not.toContain('pills');
  expect((await health(server)).code).toBe(200);
});
