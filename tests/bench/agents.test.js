import { describe, expect, test } from 'vitest';
import { BASELINES } from '../../scripts/bench/agents/baseline.ts';
import { compare } from '../../scripts/bench/agents/comparison.ts';
import { rangeIn, startingPricesIn } from '../../scripts/bench/agents/prices.ts';
import { questionsFor } from '../../scripts/bench/agents/tasks.ts';
import {
  CHANGED_CONTROLS,
  CHANGED_LINES,
  CONTROLS,
  shownOf,
  WHOLE_PAGE,
} from '../../scripts/bench/agents/snapshot-client.ts';
import { toolsOnly } from '../../scripts/bench/agents/webmcp.ts';
import { loadSite } from '../../src/site/load.ts';
import { loadFixture } from '../support/content.js';

describe('a view', () => {
  const before = `- main [ref=e1]:
  - heading "Shop" [active] [level=1] [ref=e2]
  - paragraph [ref=e3]: from €900
  - link "Ask" [ref=e4] [cursor=pointer]:
    - /url: /contact/
  - textbox "Name" [ref=e5]`;
  const after = `${before.replace(' [active]', '').replace('€900', '€950')}: Kim
  - 'generic "Edit: Cart" [ref=e6] [cursor=pointer]':
    - text: Edit`;

  test('of the whole page repeats all of it after a change, and nothing without one', () => {
    expect(shownOf(after, before, WHOLE_PAGE)).toBe(after);
    expect(shownOf(after, after, WHOLE_PAGE)).toBe('');
  });

  test('of changed lines leaves out the others, and a moved focus', () => {
    const lines = after.split('\n');
    expect(shownOf(after, before, CHANGED_LINES).split('\n')).toEqual([lines[2], ...lines.slice(5)]);
    expect(shownOf(after, '', CHANGED_LINES)).toBe(after);
  });

  test('of controls has no text and no address', () => {
    const changed = ['textbox "Name" [ref=e5]: Kim', 'generic "Edit: Cart" [ref=e6]'];
    const same = ['heading "Shop" [level=1] [ref=e2]', 'link "Ask" [ref=e4]'];
    expect(shownOf(after, before, CONTROLS).split('\n')).toEqual([...same, ...changed]);
    expect(shownOf(after, before, CHANGED_CONTROLS).split('\n')).toEqual(changed);
  });
});

test('prices are read in either notation, and none is taken from the next service', () => {
  expect(rangeIn('Base package\n€18,000 – €28,000\n8–12 weeks')).toEqual({ from: 18000, to: 28000 });
  expect(rangeIn('18.000\u00a0€ – 28.000\u00a0€')).toEqual({ from: 18000, to: 28000 });
  const text = 'Workshop\nAuf Anfrage\nShop Plus\nMit Shopware 6\nab 9.500\u00a0€\nShop\nab 800\u00a0€';
  const prices = startingPricesIn(text, ['Workshop', 'Shop', 'Shop Plus'], { locale: 'de', currency: 'EUR' });
  expect(Object.fromEntries(prices)).toEqual({ 'Shop Plus': 9500, Shop: 800 });
});

test('the sample answers all three reading questions, so that none drops out of the figures', async () => {
  const { locales } = await loadSite({ CONTENT_DIR: 'tests/fixtures/format-1/content' });
  expect(questionsFor(locales[0])).toHaveLength(3);
});

test('a reading question counts only if one case study alone has its answer, and not in its summary', async () => {
  const { locales } = await loadFixture({
    'cases/wholesale/en.md': (text) => `${text}\nVans leave at dawn. Suits wholesale. Orders move from fax.`,
  });
  const questions = ['at dawn', 'Suits wholesale', 'from fax', 'at dusk'].map((answer) => ({ keywords: '', answer }));
  expect(questionsFor(locales[0], questions).map(({ answer }) => answer)).toEqual(['at dawn']);
});

test('the targets are held against the best baseline by each measure', () => {
  const result = (agent, tokens, roundTrips) => ({
    agent,
    perTask: [[{ tokens, roundTrips, definitions: 0, lostResults: 0 }]],
  });
  const baselines = [result(BASELINES[0], 9000, 6), result(BASELINES[3], 1000, 9)];
  const targetsAt = (...cost) => compare([{ title: 'Task' }], [...baselines, result(toolsOnly, ...cost)], []).at(-1);
  expect(targetsAt(500, 2)).toMatch(/500 of 1,000, 50.0% \| met \|\n.*2 of 6, 33.3% \| met/);
  expect(targetsAt(501, 3)).toMatch(/501 of 1,000, 50.1% \| \*\*not met.*\n.*3 of 6, 50.0% \| \*\*not met/);
});
