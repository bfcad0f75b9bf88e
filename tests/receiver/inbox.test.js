import { HtmlValidate } from 'html-validate';
import { expect, test } from 'vitest';
import { startSmtp } from './destinations.js';
import { basic, eventually, from, inbox, INBOX_PASSWORD, inquiry, postJson, setUp } from './setup.js';

const { startForFile, startForTest } = await setUp();
const server = await startForFile({ env: { INBOX_PASSWORD } });
const validator = new HtmlValidate({ extends: ['html-validate:standard', 'html-validate:a11y'] });

const MARKUP = '"><script>alert(1)</script>';
const { reference } = await postJson(
  server,
  inquiry({ name: `Özil ${MARKUP}`, company: '=1+1', message: MARKUP, utm_source: MARKUP, filledBy: 'agent' }),
);

const pageOf = async (...args) => (await inbox(...args)).text();
const listed = (page) => [...page.matchAll(/href="\/_inbox\/(\w{4}-\w{4})\/"/g)].map(([, one]) => one);
const change = (own, path, headers) => inbox(own, path, { method: 'POST', headers });
const stored = () => server.inquiries().find((one) => one.reference === reference);

const PAGES = ['', '?view=spam', '?q=a', `${reference}/`, `${reference}/delete`];
const ADDRESSES = [
  ...[...PAGES, 'style.css', 'export.csv', 'export.json', reference, 'NOPE/'].map((path) => ['GET', path]),
  ...['handled', 'open', 'release', 'delete'].map((name) => ['POST', `${reference}/${name}`]),
  ...['HEAD', 'PUT', 'DELETE', 'OPTIONS'].map((method) => [method, `${reference}/`]),
];

test('every address refuses a request without the password, and with a wrong one', async () => {
  for (const [index, [method, path]] of ADDRESSES.entries()) {
    for (const login of [{}, basic(''), basic(INBOX_PASSWORD.slice(0, -1)), { Authorization: 'Basic !' }]) {
      const response = await fetch(`${server.url}_inbox/${path}`, {
        method,
        headers: { ...login, ...from(`192.0.2.${index}`) },
      });
      expect([method, path, response.status, response.headers.get('www-authenticate')]).toEqual([
        method,
        path,
        401,
        'Basic realm="Inbox"',
      ]);
      expect(response.headers.get('cache-control')).toBe('no-store');
      expect(await response.text()).not.toMatch(/Özil|firma\.example/);
    }
  }
  expect((await fetch(`${server.url}_inbox`)).status).toBe(401);
  expect(stored()).toMatchObject({ handledAt: '' });
});

test('without INBOX_PASSWORD there is no inbox', async () => {
  const closed = await startForTest();
  for (const path of ['', 'export.csv']) {
    for (const password of ['', 'undefined'])
      expect((await inbox(closed, path, { headers: basic(password) })).status).toBe(404);
  }
});

test('a client gets ten guesses, even at once, and then not even the right one counts', async () => {
  const guess = (password, address) => inbox(server, '', { headers: { ...basic(password), ...from(address) } });
  const replies = await Promise.all(Array.from({ length: 30 }, (_, n) => guess(`guess ${n}`, `2001:db8::${n + 1}`)));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(20).fill(429)]);
  const right = await guess(INBOX_PASSWORD, '2001:db8::1');
  expect([right.status, right.headers.get('retry-after')]).toEqual([429, expect.stringMatching(/^\d+$/)]);
  expect((await guess(INBOX_PASSWORD, '203.0.113.9')).status).toBe(200);
});

test('another site can link to a page, but neither change, embed nor download anything', async () => {
  const foreign = [{ Origin: 'https://other.example' }, { Origin: 'null' }, { 'Sec-Fetch-Site': 'same-site' }];
  for (const headers of foreign) expect((await change(server, `${reference}/delete`, headers)).status).toBe(403);
  const asked = (path, as) =>
    inbox(server, path, { headers: { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': as } });
  const replies = [
    await asked(`${reference}/`, 'document'),
    await asked(`${reference}/`, 'image'),
    await asked('export.csv', 'document'),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 403]);
  expect(stored()).toBeDefined();
});

test.each(PAGES)('/_inbox/%s is valid, keeps words as text, and is neither cached nor indexed', async (path) => {
  const response = await inbox(server, path);
  const page = await response.text();
  expect((await validator.validateString(page)).results.flatMap(({ messages }) => messages)).toEqual([]);
  expect(page).not.toContain('<script');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex, nofollow',
    'content-security-policy': expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'$/),
  });
  expect(response.headers.get('set-cookie')).toBeNull();
});

test('paging reaches each inquiry once, newest first, in the list and in a search', async () => {
  const references = [];
  for (let count = 0; count < 52; count++)
    references.unshift((await postJson(server, inquiry({ company: 'Straßenbau' }))).reference);
  for (const [start, expected] of [
    ['', [...references, reference]],
    ['?q=STRASSENBAU+visitor', references],
  ]) {
    const pages = [];
    for (let path = start; path !== undefined;) {
      const page = await pageOf(server, path);
      pages.push(listed(page));
      path = /rel="next" href="\/_inbox\/(.*?)"/.exec(page)?.[1].replaceAll('&amp;', '&');
    }
    expect([pages.length, pages.flat()]).toEqual([3, expected]);
  }
});

test.each([
  ['özil', 1],
  ['ozil', 1],
  [reference.toLowerCase(), 1],
  [MARKUP, 1],
  ['%', 0],
  ['primaryService', 0],
  ["' OR 1 --", 0],
])('search %# finds what was written, and nothing else', async (q, count) => {
  const page = await pageOf(server, `?${new URLSearchParams({ q })}`);
  expect(listed(page)).toEqual(Array(count).fill(reference));
  expect(page).not.toContain('<script');
});

test('the downloads hold every inquiry', async () => {
  expect(await (await inbox(server, 'export.json')).json()).toEqual(server.inquiries());
  const csv = await inbox(server, 'export.csv?delimiter=%3B');
  expect(csv.headers.get('content-disposition')).toMatch(/^attachment; filename="inquiries-.*\.csv"$/);
  const text = Buffer.from(await csv.arrayBuffer()).toString();
  expect(text).toMatch(/^\uFEFFreference;receivedAt;[^]*;"'=1\+1";/);
  expect(text.split('\r\n')).toHaveLength(server.inquiries().length + 2);
});

test('an inquiry is marked as handled, opened again and deleted', async () => {
  const origin = { Origin: new URL(server.url).origin };
  expect((await change(server, `${reference}/handled`, origin)).status).toBe(303);
  expect([listed(await pageOf(server, '?view=handled')), stored().handledAt]).toEqual([
    [reference],
    expect.stringMatching(/Z$/),
  ]);
  await change(server, `${reference}/open`, origin);
  expect(listed(await pageOf(server, '?view=handled'))).toEqual([]);

  expect((await change(server, `${reference}/delete`, origin)).headers.get('location')).toBe('/_inbox/');
  expect([stored(), (await inbox(server, `${reference}/`)).status]).toEqual([undefined, 404]);
});

test('spam that is released is delivered once, and the page shows what became of each delivery', async () => {
  const smtp = await startSmtp({ refusesTo: (address) => address.startsWith('b@') && 451 });
  const MAIL_TO = 'a@testwerk.example, b@testwerk.example';
  const own = await startForTest({ env: { INBOX_PASSWORD, SMTP_URL: smtp.url, MAIL_TO, OVERDUE_SECONDS: '0' } });
  const spam = await postJson(own, inquiry({ fax: 'autofill' }));
  await eventually(() => expect(smtp.mails).toHaveLength(1));
  expect([listed(await pageOf(own)), listed(await pageOf(own, '?view=spam'))]).toEqual([[], [spam.reference]]);

  await change(own, `${spam.reference}/release`);
  await eventually(async () =>
    expect(await pageOf(own, `${spam.reference}/`)).toMatch(
      /a@testwerk.example[^]*Sent [^]*b@testwerk.example[^]*Failed attempts[^]*451/,
    ),
  );
  await change(own, `${spam.reference}/release`);
  expect(await pageOf(own)).toContain('Mail is not getting through. Inquiries waiting: 1.');
  expect(own.inquiries()).toMatchObject([{ suspectedSpam: false, delivery: 'failing' }]);
  expect(smtp.mails.map(({ subject }) => subject.startsWith('[Spam?]'))).toEqual([true, false]);
  expect(smtp.mails[1].text).toContain(`https://testwerk.example/_inbox/${spam.reference}/`);
});
