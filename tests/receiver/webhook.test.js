import { expect, test } from 'vitest';
import { startSmtp, startWebhook } from './destinations.js';
import { eventually, health, inquiry, postJson, setUp } from './setup.js';

const { startForTest } = await setUp();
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
  const server = await startForTest({ env: { ...webhook.env, ...QUICK, SMTP_URL: smtp.url } });
  await postJson(server, inquiry());
  await eventually(() => expect([webhook.attempts.length, smtp.mails.length]).toEqual([1, 1]));
  await postJson(server, inquiry());
  await eventually(() => expect(smtp.mails).toHaveLength(2));
  expect(server.output()).not.toContain('failed');

  await eventually(() => expect(webhook.posts).toHaveLength(2));
  await eventually(() => expect(server.output()).toContain('failed (TimeoutError)'));
});
