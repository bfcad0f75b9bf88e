import { expect, test } from 'vitest';
import { rates, sampleSearch } from './rates.js';

// The floors are what was measured. Raise them when the search gets better.
test.each([
  ['hundred', 'en', 100, 95, 98],
  ['hundred', 'de', 100, 94, 96],
  ['fresh', 'en', 40, 30, 33],
  ['fresh', 'de', 40, 33, 37],
])('the %s queries in %s find what was meant', async (set, language, count, leastFirst, leastTopThree) => {
  const { queries, first, topThree, misses } = await rates(set, language);
  expect(queries).toBe(count);
  expect(first, misses).toBeGreaterThanOrEqual(leastFirst);
  expect(topThree, misses).toBeGreaterThanOrEqual(leastTopThree);
});

const searches = { en: await sampleSearch('en'), de: await sampleSearch('de') };

test.each([
  ['en', 'privacy policy', 'pages/privacy'],
  ['en', 'pricing', 'services'],
  ['en', 'phone', 'pages/contact'],
  ['en', 'team', 'pages/about'],
  ['en', 'references', 'cases'],
  ['de', 'Datenschutzerklärung', 'pages/privacy'],
  ['de', 'Preise', 'services'],
  ['de', 'Priese', 'services'],
  ['de', 'Email', 'pages/contact'],
  ['de', 'Über uns', 'pages/about'],
])('in %s, "%s" puts %s first', (language, query, key) => expect(searches[language](query)[0]).toBe(key));
