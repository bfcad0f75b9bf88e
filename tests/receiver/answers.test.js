import { describe, expect, test } from 'vitest';
import { withBlanks } from '../../src/inquiry/answers.ts';
import { inquiry, postForm, postJson, send, setUp } from './setup.js';

const { startForFile } = await setUp();
const server = await startForFile();
const JSON_TYPE = { 'Content-Type': 'application/json' };

const stored = (reference) => server.inquiries().find((one) => one.reference === reference);
const referenceIn = (response) => new URL(response.headers.get('location'), server.url).searchParams.get('reference');

test('a whole inquiry is exported as it was sent, with its estimate', async () => {
  const sent = inquiry({
    additionalServices: ['seo'],
    timeframe: 'asap',
    budget: '10k-25k',
    message: 'Two\nlines',
    language: 'de',
    currentWebsite: 'firma.example',
    company: 'Müller & Söhne',
    phone: '0541 123456',
    scope: [
      { item: 'Gift cards', priority: 'later' },
      { item: 'erp-integration', priority: 'must' },
    ],
  });
  const { code, status, reference, headers } = await postJson(server, sent);
  expect([code, status, headers.get('set-cookie')]).toEqual([201, 'received', null]);
  expect(stored(reference)).toMatchObject({
    ...sent,
    reference,
    suspectedSpam: false,
    mailedAt: '',
    shownEstimate: '',
    corrects: '',
    receivedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    estimate: expect.stringMatching(/^26\.500\s€ – 44\.500\s€/),
  });
});

test('real answers arrive the same through JSON and a plain post', async () => {
  const cases = [
    ['email', 'info@müller.example'],
    ['email', ' Info@Firma.Example ', 'Info@Firma.Example'],
    ['email', 'a+b@firma.example'],
    ['email', "o'neil@firma.example"],
    ['phone', '+49 (0) 541 / 12 34-56'],
    ['phone', '0541 123456'],
    ['currentWebsite', 'firma.example'],
    ['name', '李'],
    ['name', 'Ada 👩‍💻'],
    ['name', 'محمد عبد الله'],
    ['name', 'A\nCC: x@other.example', 'A CC: x@other.example'],
    ['message', '<img src=x onerror=alert(1)></script>'],
    ['message', '李'.repeat(10_000)],
    ['company', '=1+1'],
  ];
  const expected = [];
  for (const [field, value, tidied = value] of cases) {
    const json = await postJson(server, inquiry({ [field]: value, submissionId: 'json' }));
    const form = await postForm(server, inquiry({ [field]: value, submissionId: 'form' }));
    for (const reference of [json.reference, referenceIn(form)]) expected.push({ reference, [field]: tidied });
  }
  expect(server.inquiries().slice(-expected.length)).toMatchObject(expected);
});

test('empty, null and omitted answers are the same; consent may be true', async () => {
  const sent = inquiry({ consent: true });
  const { reference } = await postJson(server, withBlanks(sent));
  expect(await postJson(server, { ...sent, phone: null, scope: null, language: null })).toMatchObject({ reference });
  expect(stored(reference)).toMatchObject({ consent: 'yes', phone: '', scope: [], language: 'en' });
});

test('a plain post carries lists, and a feature that is listed twice is priced once', async () => {
  const fields = {
    additionalServices: ['seo', 'shopware'],
    scope: `nice:Gift cards\r\nerp-integration\r\nerp-integration`,
  };
  const found = stored(referenceIn(await postForm(server, inquiry({ ...fields, utm_source: 'flyer' }))));
  expect(found.additionalServices).toEqual(['seo']);
  expect(found.scope[0]).toEqual({ item: 'Gift cards', priority: 'nice' });
  expect(found.estimate).toMatch(/^€26,500 – €44,500/);
});

test('a filled trap is stored and flagged', async () => {
  const json = await postJson(server, inquiry({ fax: '0541 1' }));
  const form = await postForm(server, inquiry({ fax: '0541 1' }));
  const empty = await postForm(server, inquiry({ fax: '' }));
  expect(server.inquiries().slice(-3)).toMatchObject([
    { reference: json.reference, suspectedSpam: true },
    { reference: referenceIn(form), suspectedSpam: true },
    { reference: referenceIn(empty), suspectedSpam: false },
  ]);
});

test('a language that the site does not have loses nothing', async () => {
  const { reference } = await postJson(server, inquiry({ language: 'fr' }), { 'Accept-Language': 'fr, de;q=0.5' });
  expect(stored(reference).language).toBe('de');
});

describe('refusals', () => {
  test('an unknown service is answered with the allowed ids, in the visitor’s language', async () => {
    const sent = inquiry({ primaryService: 'magento', language: 'de' });
    const { code, status, errors } = await postJson(server, sent);
    expect([code, status]).toEqual([422, 'invalid']);
    expect(errors).toEqual([
      {
        field: 'primaryService',
        message: expect.stringMatching(/^Leistung: .*magento/),
        allowed: ['shopware', 'seo', 'workshop', 'not-sure'],
      },
    ]);
    expect(server.inquiries().map(({ name }) => name)).not.toContain(sent.name);
  });

  test.each([
    [{ consent: undefined }, ['consent']],
    [{ consent: false }, ['consent']],
    [{ consent: 'no' }, ['consent']],
    [{ submit: true }, ['submit']],
    [JSON.parse('{"__proto__":{"name":"x"}}'), ['__proto__']],
    [{ name: ' ', email: 'firma.example' }, ['name', 'email']],
    [{ message: 'x'.repeat(10_001) }, ['message']],
    [{ submissionId: { a: 1 }, language: 5 }, ['language', 'submissionId']],
    [{ submissionId: 'x'.repeat(201) }, ['submissionId']],
  ])('case %# names its fields', async (changes, fields) => {
    const { code, errors } = await postJson(server, inquiry(changes));
    expect([code, errors.map(({ field }) => field)]).toEqual([422, fields]);
  });

  test.each([[[]], [null], ['text'], [5]])('%j gets a structured answer', async (value) => {
    expect(await postJson(server, value)).toMatchObject({ code: 422, errors: [{ field: 'input' }, {}] });
  });

  test.each([
    ['zeros for services', { additionalServices: Array(125_000).fill(0) }],
    ['empty scope items', { scope: Array(80_000).fill({}) }],
    ['unknown keys', Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`k${index}`, 0]))],
  ])('a body full of %s gets a short answer', async (_, changes) => {
    const response = await send(server, JSON.stringify(inquiry(changes)), JSON_TYPE);
    expect(response.status).toBe(422);
    expect((await response.text()).length).toBeLessThan(10_000);
  });

  test.each([
    ['cut-off JSON', '{"name":', JSON_TYPE],
    ['nothing', '', JSON_TYPE],
    ['Latin-1', Buffer.from(JSON.stringify(inquiry({ name: 'Müller' })), 'latin1'), JSON_TYPE],
    ['another type', JSON.stringify(inquiry()), { 'Content-Type': 'text/plain' }],
  ])('%s is a broken body', async (_, body, headers) => {
    const response = await send(server, body, headers);
    expect([response.status, (await response.json()).message]).toEqual([400, expect.stringContaining('JSON in UTF-8')]);
  });

  test.each([
    ['escaped', 'M%FCller'],
    ['raw', 'Müller'],
  ])('a form in Latin-1, %s, is refused with the cause', async (_, name) => {
    const body = Buffer.from(`primaryService=seo&email=a%40firma.example&consent=yes&name=${name}`, 'latin1');
    const type = { 'Content-Type': 'application/x-www-form-urlencoded' };
    const before = server.inquiries().length;
    const [json, plain] = [
      await send(server, body, { ...type, Accept: 'application/json' }),
      await send(server, body, type),
    ];
    expect([json.status, (await json.json()).message]).toEqual([400, expect.stringContaining('not in UTF-8')]);
    expect([plain.status, await plain.text()]).toEqual([400, expect.stringMatching(/in UTF-8[^]*value="Müller"/)]);
    expect(server.inquiries()).toHaveLength(before);
  });

  test('a stray percent sign and unescaped UTF-8 are fine', async () => {
    const body = 'primaryService=seo&email=a%40firma.example&consent=yes&name=Jörg&message=100% \ufffd';
    const response = await send(server, body, { 'Content-Type': 'application/x-www-form-urlencoded' });
    expect(stored(referenceIn(response))).toMatchObject({ name: 'Jörg', message: '100% \ufffd' });
  });

  test('256 kB is the limit, whether or not the length is announced', async () => {
    const padded = (size) => JSON.stringify(inquiry()).padEnd(size);
    expect((await send(server, padded(256 * 1024), JSON_TYPE)).status).toBe(201);
    expect((await send(server, padded(256 * 1024 + 1), JSON_TYPE)).status).toBe(413);

    const body = new Blob([padded(256 * 1024 + 1)]).stream();
    const options = { method: 'POST', body, duplex: 'half', headers: JSON_TYPE };
    expect((await fetch(`${server.url}api/inquiries`, options)).status).toBe(413);
  });

  test('a form-encoded post that asks for JSON gets JSON', async () => {
    const response = await postForm(server, inquiry({ email: '' }), { Accept: 'application/json' });
    expect(await response.json()).toMatchObject({ status: 'invalid', errors: [{ field: 'email' }] });
  });

  test('inquiries cannot be read over HTTP', async () => {
    const response = await fetch(`${server.url}api/inquiries`);
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST, OPTIONS']);
  });
});
