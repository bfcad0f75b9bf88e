// Prices by the unit, starting from the manual's recipe.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { llmsTxt } from '../../src/discovery/llms.ts';
import { serviceData } from '../../src/discovery/structured-data.ts';
import { briefRows } from '../../src/inquiry/brief.ts';
import { estimateOf } from '../../src/inquiry/estimate.ts';
import { productOf } from '../../src/inquiry/units.ts';
import { figuresLine, startingPrice } from '../../src/site/format.ts';
import { loadFixture } from '../support/content.js';
import { append, mistakesOf } from '../support/mistakes.js';
import { RECIPES } from '../support/recipes.js';
import { pageOf } from '../support/tools.js';

const MORE = `  seats: { type: number, label: Seats, services: [seo], monthlyPerUnit: '4,90', tiers: [{ from: 10, monthlyPerUnit: 3.3 }] }
  hours: { type: number, label: Hours, perUnit: { from: 80, to: 95.5 } }`;
const site = await loadFixture({ ...RECIPES, 'inquiry.yaml': (text) => RECIPES['inquiry.yaml'](text) + MORE });
const [locale, german] = site.locales;
const { questionnaire } = locale;
const photos = locale.services.find(({ id }) => id === 'photos');
const CARD = '€35 per picture, €28 from 50, at least €300';
const wordsFor = (answers) => briefRows(answers, questionnaire).at(-1).value;

test.each([
  [80, 2240, 'Product photos: 80 × €28 = €2,240'],
  [50, 1400, '50 × €28 = €1,400'],
  [49, 1715, '49 × €35 = €1,715'],
  [5, 300, '5 × €35 = €175, at least €300'],
])('%i pictures cost %i', (pictures, price, words) => {
  const answers = { primaryService: 'photos', pictures };
  expect(estimateOf(answers, questionnaire)).toMatchObject({
    total: { price: { from: price, to: price } },
    unpriced: [],
  });
  expect(wordsFor(answers)).toContain(words);
});

test('a range, a fraction and a monthly price show their arithmetic, and come on top of a service', () => {
  const words = wordsFor({ primaryService: 'seo', seats: 11, hours: 1.5 });
  expect(words).toContain('Seats: 11 × €3.30 = €36.30 a month');
  expect(words).toContain('Hours: 1.5 × €80 – €95.50 = €120 – €143.25');
  expect(words).toContain('base package');
  expect(
    figuresLine(
      german.questionnaire.ownFields.find(({ name }) => name === 'seats'),
      german.questionnaire,
    ).replaceAll('\u00a0', ' '),
  ).toBe('je 4,90 € im Monat, 3,30 € ab 10');
});

test('without a quantity, a service that it prices is named and not counted; for another service it costs nothing', async () => {
  expect(wordsFor({ primaryService: 'shopware', additionalServices: ['photos'] })).toContain(
    'until you give a quantity: Product photos',
  );
  expect(estimateOf({ primaryService: 'shopware', pictures: 80 }, questionnaire)).toEqual(
    estimateOf({ primaryService: 'shopware' }, questionnaire),
  );
  const result = await pageOf(site).call('estimate_project', { primaryService: 'photos' });
  expect([result.estimate, result.warnings, result.hint]).toEqual([
    null,
    [expect.stringContaining('give pictures')],
    undefined,
  ]);
});

test('cents are exact, and half a cent is rounded up', async () => {
  const costs = fc.property(
    fc.integer({ min: 0, max: 9_999_999 }),
    fc.integer({ min: 1, max: 99_999 }),
    (cents, hundredths) => {
      const rate = { from: cents / 100, to: cents / 100 };
      const { sum } = productOf(hundredths / 100, { tiers: [{ from: 0, rate }] });
      expect(sum.from).toBe(Number((BigInt(cents) * BigInt(hundredths) + 50n) / 100n) / 100);
    },
  );
  await fc.assert(costs, { seed: 20, numRuns: 2000, examples: [[35, 30]] });
});

test('card, tools, llms.txt and structured data say the same', async () => {
  expect([startingPrice(photos, questionnaire), llmsTxt(site, locale)]).toEqual([
    CARD,
    expect.stringContaining(`(${CARD})`),
  ]);
  const { call } = pageOf(site);
  const prices = {
    quantityIn: 'pictures',
    unit: 'picture',
    perUnit: [35, 35],
    tiers: [{ from: 50, perUnit: [28, 28] }],
    minPrice: 300,
  };
  const { services, fields } = await call('get_services');
  expect([services.find(({ id }) => id === 'photos'), fields[0]]).toMatchObject([prices, prices]);

  const answers = { primaryService: 'photos', pictures: 80 };
  const estimated = await call('estimate_project', answers);
  expect(estimated.lines).toEqual([{ name: 'Product photos', quantity: 80, perUnit: [28, 28], price: [2240, 2240] }]);
  expect((await call('prepare_project_inquiry', answers)).estimate).toEqual(estimated.estimate);
  expect(await call('estimate_project', { ...answers, pictures: -1 })).toMatchObject({ status: 'invalid' });

  expect(serviceData(site, locale, photos).offers).toMatchObject({
    priceSpecification: [
      { price: 35, priceCurrency: 'EUR', referenceQuantity: { value: 1, unitText: 'picture' } },
      { price: 28, eligibleQuantity: { minValue: 50 }, eligibleTransactionVolume: { minPrice: 300 } },
    ],
    addOn: [{ name: 'Hours', priceSpecification: [{ minPrice: 80, maxPrice: 95.5 }] }],
  });
});

test('each mistake in a price by the unit gets its file, field and fix', async () => {
  const cases = {
    a: [
      'perUnit: 9, tiers: [{ from: 50, perUnit: 8 }, { from: 20, perUnit: 7 }]',
      'tiers[2].from is not above the tier before it (50). List',
    ],
    b: ['perUnit: 9, tiers: [{ from: 0, perUnit: 8 }]', 'tiers[1].from is 0'],
    c: ['perUnit: 9, max: 10, tiers: [{ from: 50, perUnit: 8 }]', 'tiers[1].from is above max (10)'],
    d: ['perUnit: 9, tiers: [{ from: 50 }]', 'tiers[1].perUnit is missing. Add'],
    e: ['tiers: [{ from: 50, perUnit: 8 }]', 'perUnit is missing, though a tier has it. Add'],
    f: ['perUnit: 9, minMonthly: 5', 'minMonthly needs monthlyPerUnit'],
    g: ['perUnit: 9, min: -1', 'min is negative'],
    h: ['perUnit: 9 €', 'perUnit is not a plain number'],
    i: ['perUnit: 9, min: 5, max: 1', 'runs backwards'],
  };
  const yaml = Object.entries(cases).map(([name, [settings]]) => `  ${name}: { type: number, label: A, ${settings} }`);
  expect(await mistakesOf({ 'inquiry.yaml': append(`fields:\n${yaml.join('\n')}`) })).toEqual(
    Object.entries(cases).map(([name, [, fix]]) =>
      expect.stringContaining(`inquiry.yaml: fields.${name}${name === 'i' ? ' ' : '.'}${fix}`),
    ),
  );
});
