import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeAnswers, NO_ANSWERS } from '../../src/inquiry/answers.ts';
import { preparedLink, readLink } from '../../src/inquiry/link.ts';
import { problemText } from '../../src/inquiry/problems.ts';
import { checkAnswers, checkInquiry, choicesOf } from '../../src/inquiry/rules.ts';
import { loadFixture } from '../support/content.js';

const [english, german] = (await loadFixture()).editions;
const choices = choicesOf(english.offer);
const check = (input) => checkAnswers(input, choices);
const read = (rest) => readLink(new URL(`https://a.example/contact/${rest}`), choices);

describe('answers', () => {
  test.each(['info@müller.example', 'a+b@firma.example', "o'neil@firma.example", 'a.b@sub.firma.xn--p1ai'])(
    'accept the address %s',
    (email) => expect(check({ email: ` ${email} ` })).toEqual({ values: { email }, problems: [] }),
  );

  test.each([
    'a',
    'a@b',
    'a b@c.de',
    'a@b.de, c@d.de',
    'a@b.de\nCC: c@d.de',
    '<a@b.de>',
    'a..b@c.de',
    'a@b..de',
    'a@1.2.3.4',
  ])('refuse the address %j', (email) =>
    expect(check({ email }).problems).toMatchObject([{ field: 'email', kind: 'email' }]),
  );

  test('count characters, and a line break as one', () => {
    expect(check({ message: '😀'.repeat(10_000) }).problems).toEqual([]);
    expect(check({ message: `${'a\r\n'.repeat(4999)}ab` }).problems).toEqual([]);
    expect(check({ message: 'a'.repeat(10_001) }).problems).toMatchObject([{ kind: 'tooLong', limit: 10_000 }]);
  });

  test('of spaces alone are missing', () => {
    const { problems } = checkInquiry({ primaryService: 'not-sure', name: ' \n ', email: '  ' }, choices);
    expect(problems.map((problem) => problemText(problem, german.offer))).toEqual([
      'Geben Sie Ihren Namen ein.',
      'Geben Sie Ihre E-Mail-Adresse ein.',
    ]);
  });

  test('know no keys of Object', () => {
    const { problems } = check(JSON.parse('{"__proto__": "x", "constructor": "x"}'));
    expect(problems.map((problem) => problemText(problem, english.offer))).toEqual([
      '“__proto__” cannot be filled in.',
      '“constructor” cannot be filled in.',
    ]);
  });
});

describe('a link', () => {
  test('carries any good answers unchanged', () => {
    const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 20 }), fc.string());
    const anyAnswers = fc.record({
      primaryService: fc.constantFrom('seo', 'not-sure'),
      additionalServices: fc.subarray(['shopware', 'workshop']),
      ...{ message: text, name: text, phone: text, company: text, email: fc.emailAddress() },
      scope: fc.array(fc.record({ item: text, priority: fc.constantFrom('must', 'nice', 'later') })),
    });
    const carries = (given) => {
      const answers = mergeAnswers(NO_ANSWERS, check(given).values);
      const { values, problems } = readLink(new URL(preparedLink('https://a.example/', answers)), choices);
      expect([mergeAnswers(NO_ANSWERS, values), problems]).toEqual([answers, []]);
    };
    fc.assert(fc.property(anyAnswers, carries), { seed: 1, numRuns: 300 });
  });

  test('may be written loosely', () => {
    expect(read('#additionalServices=seo,workshop&amp;scope=ERP: stock&name=Müller 100%').values).toEqual({
      additionalServices: ['seo', 'workshop'],
      scope: [{ item: 'ERP: stock', priority: 'must' }],
      name: 'Müller 100%',
    });
  });

  const BOTH = [
    { item: 'erp-integration', priority: 'must' },
    { item: 'b2b-pricing', priority: 'nice' },
  ];

  test.each([
    ['#scope=must:erp-integration,nice:b2b-pricing', { scope: BOTH }],
    ['#scope=erp-integration,b2b-pricing:nice', { scope: BOTH }],
    ['#scope=later:Filters,+sorting', { scope: [{ item: 'Filters, sorting', priority: 'later' }] }],
    ['#primaryService%3Dseo%26name%3DAnn', { primaryService: 'seo', name: 'Ann' }],
    ['#Email=a%40firma.example?utm_source=chat&utm_medium=link', { email: 'a@firma.example' }],
    ['#company=Müller & Söhne&name=Ann&', { company: 'Müller & Söhne', name: 'Ann' }],
    ['?primaryService=Shopware&timeframe=ASAP', { primaryService: 'shopware', timeframe: 'asap' }],
  ])('is read as it was meant: %s', (rest, values) => {
    expect(read(rest)).toMatchObject({ values, problems: [], cleanUrl: 'https://a.example/contact/' });
  });

  test('keeps the good entries of a list', () => {
    const { values, problems } = read('#additionalServices=magento&additionalServices=seo');
    expect(values).toEqual({ additionalServices: ['seo'] });
    expect(problems).toMatchObject([{ kind: 'notAllowed', value: 'magento' }]);
  });

  test('keeps the first 50 items of a longer scope, and says so', () => {
    const { values, problems } = read(`#${Array.from({ length: 60 }, (_, n) => `scope=must:${n}`).join('&')}`);
    expect(values.scope).toHaveLength(50);
    expect(problems).toMatchObject([{ kind: 'tooMany' }]);
  });

  test.each(['', '#main', '?utm_source=mail'])('is none with %j', (rest) => expect(read(rest)).toBeUndefined());
});
