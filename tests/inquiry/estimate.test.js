// The fixture's figures, from which the sums below were worked out by hand:
//   shopware 18,000–28,000, 8–12 weeks     erp-integration 6,000–14,000, 2–4 weeks
//   seo 2,500, 3 weeks                     b2b-pricing 3,500–7,000, 1–2 weeks
//   workshop, training: no price           keyword-map 990.50, 1 week      care-plan 400–900 a month
import { expect, test } from 'vitest';
import { describeEstimate } from '../../src/inquiry/estimate-words.ts';
import { estimateOf } from '../../src/inquiry/estimate.ts';
import { startingPrice } from '../../src/site/format.ts';
import { loadFixture, OWN_FIELDS } from '../support/content.js';

const [{ questionnaire }, german] = (await loadFixture()).locales;
const estimate = (answers, from = questionnaire) => estimateOf(answers, from);
const scope = (items) => Object.entries(items).map(([item, priority]) => ({ item, priority }));

const PROJECT = {
  primaryService: 'shopware',
  additionalServices: ['seo', 'workshop'],
  scope: scope({
    'erp-integration': 'must',
    'care-plan': 'must',
    training: 'must',
    'Gift cards': 'nice',
    'keyword-map': 'nice',
    'b2b-pricing': 'later',
  }),
};

test('adds base packages, musts and nice-to-haves, and names the rest', () => {
  const monthly = { from: 400, to: 900 };
  expect(estimate(PROJECT)).toMatchObject({
    total: { price: { from: 27_490.5, to: 45_490.5 }, monthly, weeks: { from: 14, to: 20 } },
    parts: {
      must: { price: { from: 26_500, to: 44_500 }, monthly, weeks: { from: 13, to: 19 } },
      nice: { price: { from: 990.5, to: 990.5 }, weeks: { from: 1, to: 1 } },
    },
    unpriced: ['Workshop, base package', 'Training', 'Gift cards'],
    later: ['B2B pricing'],
  });
});

test("is worded in the page's language", () => {
  const { total, notes } = describeEstimate(estimate(PROJECT, german.questionnaire), german.questionnaire);
  expect(total.replaceAll('\u00a0', ' ')).toBe('27.490,50 € – 45.490,50 € · + 400 € – 900 € im Monat · 14–20 Wochen');
  expect(notes.at(-1)).toContain('Kein Angebot');
});

test('adds cents exactly', () => {
  const services = [0.1, 0.2].map((price, n) => ({ id: `s${n}`, features: [], price: { from: price, to: price } }));
  const { total } = estimate({ primaryService: 's0', additionalServices: ['s1'] }, { ...questionnaire, services });
  expect(total.price).toEqual({ from: 0.3, to: 0.3 });
});

test('there is none without prices', () => {
  expect(estimate({ primaryService: 'workshop', scope: scope({ 'Gift cards': 'must' }) })).toBeUndefined();
  expect(estimate({ primaryService: 'not-sure' })).toBeUndefined();
});

const [own] = (await loadFixture(OWN_FIELDS)).locales;

test('one package counts, and each of several choices', () => {
  const answers = { primaryService: 'workshop', size: 'large', extras: ['hosting', 'photos'] };
  expect(estimate(answers, own.questionnaire)).toMatchObject({
    total: { price: { from: 3700, to: 4700 }, monthly: { from: 50, to: 50 }, weeks: { from: 1, to: 1 } },
    lines: [{ name: 'Size: Large' }, { name: 'Extras: Hosting' }, { name: 'Extras: Photos' }],
    unpriced: [],
  });
  expect(estimate({ primaryService: 'seo', size: 'large' }, own.questionnaire).total.price.to).toBe(2500);
});

test('a service that has only packages is listed from its cheapest, and spans them until one is chosen', () => {
  expect(startingPrice(own.services.at(-1), own.questionnaire)).toBe('from €1,000');
  expect(estimate({ primaryService: 'workshop' }, own.questionnaire).lines).toMatchObject([
    { name: 'Workshop, package not yet chosen', price: { from: 1000, to: 4000 } },
  ]);
});
