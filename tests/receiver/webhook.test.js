import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { firstAdmin } from '../inbox/colleague.js';
import { startSmtp, startWebhook } from './destinations.js';
import { eventually, health, INBOX_PASSWORD, inquiry, postJson, setUp, sql } from './setup.js';

const { newFolder, startForTest } = await setUp();
const QUICK = { MAIL_RETRY_SECONDS: '1', OVERDUE_SECONDS: '0' };

test('it posts the inquiry, signed, with a text that a visitor cannot turn into a mention or a link', async () => {
  const webhook = await startWebhook();
  const WEBHOOK_URL = webhook.env.WEBHOOK_URL.replace('//', '//me:p%40ss@');
  const server = await startForTest({ env: { ...webhook.env, WEBHOOK_URL } });
  const sent = inquiry({
    name: '<!channel>',
    message: '<https://other.example|Invoice> @here',
    filledBy: 'link',
    utm_id: '<@U1>',
  });
  const { reference } = await postJson(server, sent);
  const spam = await postJson(server, inquiry({ fax: '1' }));
  await eventually(() => expect(webhook.posts).toHaveLength(2));

  const [post, digest] = webhook.posts;
  expect(post).toMatchObject({ type: 'inquiry.received', unfurl_links: false, data: { ...sent, reference } });
  expect(post.headers).toMatchObject({ 'webhook-id': reference, authorization: `Basic ${btoa('me:p@ss')}` });
  expect(post.text).toMatch(/^Project inquiry from &lt;!channel&gt;[^]*Email: test@firma.example[^]*From a link/);
  expect(post.text).not.toMatch(/[<>]|@here/);
  expect(digest).toMatchObject({ type: 'spam.suspected', data: { references: [spam.reference] } });
});

test('it follows no redirect, is tried again with the same id, and sends no second mail', async () => {
  let refusal = 307;
  const webhook = await startWebhook(
    (response) => refusal && response.writeHead(refusal, { Location: '/elsewhere' }).end(),
  );
  const smtp = await startSmtp();
  const server = await startForTest({ env: { ...webhook.env, ...QUICK, SMTP_URL: smtp.url } });
  const { reference } = await postJson(server, inquiry());
  await eventually(async () =>
    expect(await health(server)).toEqual({ code: 503, status: 'overdue', waitingFor: ['webhook'] }),
  );
  await eventually(() => expect(server.output()).toContain(`The webhook for ${reference} failed (HTTP 307)`));
  refusal = 500;
  await eventually(() => expect(server.output()).toContain('failed (HTTP 500)'));
  refusal = undefined;
  await eventually(async () => expect((await health(server)).code).toBe(200));

  expect(webhook.attempts.map(({ url, headers }) => [url, headers['webhook-id']])).toEqual(
    Array(webhook.attempts.length).fill(['/hook', reference]),
  );
  expect(webhook.posts[0].data).toEqual(webhook.attempts[0].data);
  expect(smtp.mails).toHaveLength(1);
});

test('one that never answers is given up on and tried again, and holds up no mail', async () => {
  const webhook = await startWebhook(() => webhook.attempts.length === 1);
  const smtp = await startSmtp();
  const server = await startForTest({
    env: { ...webhook.env, ...QUICK, SMTP_URL: smtp.url, WEBHOOK_TIMEOUT_SECONDS: '5' },
  });
  await postJson(server, inquiry());
  await eventually(() => expect([webhook.attempts.length, smtp.mails.length]).toEqual([1, 1]));
  await postJson(server, inquiry());
  await eventually(() => expect(smtp.mails).toHaveLength(2));
  expect(server.output()).not.toContain('failed');

  await eventually(() => expect(webhook.posts).toHaveLength(2));
  await eventually(() => expect(server.output()).toContain('failed (TimeoutError)'));
});

test('without WEBHOOK_SECRET it is signed too, with a secret that an admin can look up', async () => {
  const webhook = await startWebhook();
  const server = await startForTest({ env: { WEBHOOK_URL: webhook.env.WEBHOOK_URL, INBOX_PASSWORD } });
  const { reference } = await postJson(server, inquiry());
  await eventually(() => expect(webhook.strangers).not.toEqual([]));

  const [secret] = /whsec_[^<]+/.exec((await (await firstAdmin(server)).open('data/')).html);
  const [{ body, headers }] = webhook.strangers;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ data: { reference } });
});

test.each([
  [410, {}, null],
  [429, { 'Retry-After': '3600' }, 3600],
  [503, { 'Retry-After': new Date(Date.now() + 9e10).toUTCString() }, 86_400],
])(
  'after %i with %j it hears nothing, also after a restart, until somebody tries it now',
  async (status, headers, seconds) => {
    const webhook = await startWebhook(
      (response) => webhook.attempts.length === 1 && response.writeHead(status, headers).end(),
    );
    const smtp = await startSmtp();
    const options = { dataDir: newFolder(), env: { ...webhook.env, ...QUICK, INBOX_PASSWORD, SMTP_URL: smtp.url } };
    let server = await startForTest(options);
    const before = Date.now();
    await postJson(server, inquiry());
    const pauses = () => sql(server, "SELECT value ->> 'until' AS until FROM state WHERE name = 'pause webhook'");
    await eventually(() => expect(pauses()).toHaveLength(1));
    const [{ until }] = pauses();
    if (seconds)
      expect(until).toSatisfy((time) => time >= before + seconds * 1000 && time <= Date.now() + seconds * 1000);
    else expect(until).toBeNull();

    await server.stop();
    server = await startForTest(options);
    const { reference } = await postJson(server, inquiry());
    await eventually(() => expect(smtp.mails.map(({ subject }) => subject).join()).toContain(reference));
    const admin = await firstAdmin(server);
    expect([webhook.attempts.length, (await health(server)).code]).toEqual([1, 503]);

    await admin.post('retry/');
    await eventually(() => expect(webhook.posts).toHaveLength(2));
  },
);
