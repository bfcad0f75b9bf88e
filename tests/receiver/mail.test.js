import { expect, test } from 'vitest';
import { retryDelay } from '../../src/receiver/mail/courier.ts';
import { transportOptions } from '../../src/receiver/mail/transport.ts';
import { runTask } from '../support/receiver.js';
import { freePort } from '../../scripts/free-port.ts';
import { eventually, inquiry, postJson, setUp } from './setup.js';
import { startSmtp } from './smtp.js';

const { site, outDir, newFolder, startForTest } = await setUp();
const QUICK = { MAIL_RETRY_SECONDS: '1' };

async function mailFor(sent, env) {
  const smtp = await startSmtp();
  const server = await startForTest({ env: { SMTP_URL: smtp.url, ...env } });
  const { reference } = await postJson(server, sent);
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  return { ...smtp.mails[0], reference };
}

const listOf = async ({ dataDir }) => (await runTask(['inquiries', 'list'], { DATA_DIR: dataDir })).stdout;

test('the mail has labels, scope and estimate, comes from the site, and goes to the owner alone', async () => {
  const [shopware] = site.editions[0].offer.services;
  const scope = [{ item: 'erp-integration', priority: 'nice' }];
  const message = '<img src=x onerror=alert(1)></script>\n.\nGrüße';
  const mail = await mailFor(
    inquiry({ name: '李 👩‍💻', email: 'a+b@strict.example', timeframe: 'asap', scope, message }),
  );

  expect(mail.from.value).toEqual([{ name: 'Testwerk', address: 'post@testwerk.example' }]);
  expect([mail.sender, mail.recipients]).toEqual(['post@testwerk.example', ['post@testwerk.example']]);
  expect(mail.replyTo.value).toEqual([{ name: '李 👩‍💻', address: 'a+b@strict.example' }]);
  expect(mail.subject).toBe(`Project inquiry from 李 👩‍💻 (${mail.reference})`);
  expect(mail.html).toBe(false);
  const parts = [`Service: ${shopware.name}`, 'Start: As soon as possible', message, 'Estimate:\n€24,000 – €42,000'];
  for (const part of [...parts, `Nice to have: ${shopware.features[0].name}`]) expect(mail.text).toContain(part);
});

test('no answer adds a header or a recipient, and a filled trap marks the subject', async () => {
  const name = 'A\r\nCC: x@other.example\n", y@other.example';
  const env = { MAIL_FROM: 'Form <form@testwerk.example>', MAIL_TO: 'a@testwerk.example, b@testwerk.example' };
  const mail = await mailFor(inquiry({ name, email: "o'neil@müller.example", fax: '1', language: 'de' }), env);

  expect([mail.sender, mail.recipients]).toEqual([
    'form@testwerk.example',
    ['a@testwerk.example', 'b@testwerk.example'],
  ]);
  expect(mail.cc).toBeUndefined();
  expect(mail.replyTo.value.map(({ address }) => address)).toEqual(["o'neil@müller.example"]);
  expect(mail.subject).toMatch(/^\[Spam\?\] Projektanfrage/);
});

test('while the mail server is down, inquiries are stored at once; they are mailed when it is back', async () => {
  const port = await freePort();
  const server = await startForTest({ env: { SMTP_URL: `smtp://127.0.0.1:${port}`, ...QUICK } });
  expect((await postJson(server, inquiry())).code).toBe(201);
  await eventually(async () => expect(await listOf(server)).toContain('mail failed'));

  const smtp = await startSmtp({ port });
  await eventually(async () => expect(await listOf(server)).toMatch(/Z {2}mailed/));
  expect(smtp.mails).toHaveLength(1);
});

test('retries go on after a restart, as does what arrived before there was a mail server', async () => {
  const dataDir = newFolder();
  const withoutMail = await startForTest({ dataDir });
  await postJson(withoutMail, inquiry());
  await withoutMail.stop();
  expect(withoutMail.output()).toMatch(new RegExp(`kept in ${RegExp.escape(dataDir)}.*not mailed`));

  const port = await freePort();
  const env = { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_RETRY_SECONDS: '600' };
  for (let restart = 0; restart < 2; restart++) {
    const failing = await startForTest({ dataDir, env });
    await eventually(() => expect(failing.output()).toContain('Next attempt in 600 s'));
    await failing.stop();
  }
  expect(await listOf({ dataDir })).toContain('mail failed 2×');

  const smtp = await startSmtp({ port });
  await startForTest({ dataDir, env });
  await eventually(() => expect(smtp.mails).toHaveLength(1));
});

test('a refused mail holds up no other, and nothing personal is logged', async () => {
  const smtp = await startSmtp({ refuses: ({ subject }) => subject.includes('Refused') && 550 });
  const server = await startForTest({ env: { SMTP_URL: smtp.url, MAIL_RETRY_SECONDS: '600' } });
  const refused = await postJson(server, inquiry({ name: 'Refused' }), { 'X-Forwarded-For': '203.0.113.7' });
  const other = await postJson(server, inquiry());
  await eventually(() => expect(smtp.mails.map(({ subject }) => subject).join()).toContain(other.reference));

  expect(server.output()).toContain(`Mail for ${refused.reference} failed (EMESSAGE 550)`);
  expect(server.output()).not.toMatch(/Refused|Visitor|firma\.example|203\.0/);
});

test('the pause between attempts doubles, up to ten minutes', () => {
  expect([1, 2, 3, 7, 8, 5000].map((attempts) => retryDelay(attempts, 5000) / 1000)).toEqual([
    5, 10, 20, 320, 600, 600,
  ]);
});

test('mail to another machine is encrypted and verified, unless the URL says otherwise', () => {
  const options = transportOptions('smtp://me%40firma.example:p%2Fw@mail.example:587');
  expect(options).toMatchObject({ requireTLS: true, auth: { user: 'me@firma.example', pass: 'p/w' } });
  expect(options.tls).toBeUndefined();
  expect(transportOptions('smtp://127.0.0.1.mail.example').requireTLS).toBe(true);
  expect(transportOptions('smtp://relay?requireTLS=false').requireTLS).toBe(false);
});

test('test-mail signs in and sends, or says why it could not', async () => {
  const onAuth = ({ username, password }, _, done) =>
    password === 'p/w' ? done(null, { user: username }) : done(new Error('Wrong password'));
  const smtp = await startSmtp({ authOptional: false, onAuth });
  const sendWith = (login, env) =>
    runTask(['inquiries', 'test-mail'], {
      ...{ DATA_DIR: newFolder(), OUT_DIR: outDir, SMTP_URL: smtp.url.replace('//', `//${login}@`) },
      ...env,
    });
  const failure = (pattern) => ({ status: 1, stdout: '', stderr: expect.stringMatching(pattern) });

  expect(await sendWith('me:p%2Fw')).toMatchObject({ status: 0, stdout: expect.stringContaining('post@testwerk') });
  expect(smtp.mails).toHaveLength(1);
  expect(await sendWith('me:other')).toEqual(failure(/^The test mail failed: .*Wrong password\n$/));
  expect(await sendWith('me:p%2Fw', { OUT_DIR: newFolder() })).toEqual(failure(/^Set MAIL_FROM and MAIL_TO/));
  expect(await sendWith('', { SMTP_URL: '' })).toEqual(failure(/^SMTP_URL is not set/));
});
