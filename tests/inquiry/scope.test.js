import { expect, test } from 'vitest';
import { changeScope } from '../../src/inquiry/scope.ts';
import { loadFixture } from '../support/content.js';

const [{ questionnaire }] = (await loadFixture()).locales;
const START = Object.freeze(['erp-integration', 'Vouchers'].map((item) => Object.freeze({ item, priority: 'must' })));
const change = (changes) => changeScope(START, changes, questionnaire);
const listed = (changes) => change(changes).cards.map(({ item, priority }) => `${priority}:${item}`);

test('removes, renames, adds and moves in one go', () => {
  expect(
    listed({
      move: [{ item: 'gift cards', priority: 'later' }],
      add: [{ item: 'Vouchers', priority: 'nice' }],
      rename: [{ item: 'Vouchers', to: 'Gift cards' }],
      remove: ['erp-integration'],
    }),
  ).toEqual(['nice:Vouchers', 'later:Gift cards']);
});

test("a feature's name is a wish unless that feature is there, and nothing is listed twice", () => {
  expect(
    listed({ add: [{ item: 'b2b PRICING' }, { item: 'ERP integration', priority: 'nice' }, { item: 'vouchers' }] }),
  ).toEqual(['must:erp-integration', 'must:Vouchers', 'must:b2b PRICING']);
});

test.each([
  [{ remove: ['Vouchers', 'Missing'] }, 'notAllowed'],
  [{ add: [{ item: 'New' }], move: [{ item: 'Missing', priority: 'nice' }] }, 'notAllowed'],
  [{ rename: [{ item: 'Vouchers', to: 'ERP integration' }] }, 'duplicate'],
  [{ add: Array.from({ length: 49 }, (_, n) => ({ item: `Item ${n}` })) }, 'tooMany'],
])('one bad part stops the whole change (%#)', (changes, kind) => {
  expect(change(changes)).toMatchObject({ cards: START, problems: [{ kind }] });
});
