// Random turns that a visitor, an agent and the receiver take on the form of the fixture with its own fields.
import * as fc from 'fast-check';

const pick = fc.constantFrom;
const turn = (type, parts = {}) => fc.record({ type: fc.constant(type), ...parts });
const service = pick('shopware', 'seo', 'workshop', 'not-sure');
const item = pick('erp-integration', 'keyword-map', 'B2B pricing', 'Keyword-Plan', 'Gift cards', 'Vouchers');
const priority = pick('must', 'nice', 'later');
const someOf = (shape) => fc.record(shape, { requiredKeys: [] });

const answers = someOf({
  primaryService: service,
  additionalServices: fc.subarray(['shopware', 'seo', 'workshop']),
  message: pick('', 'By an agent', 'By an agent, again'),
  name: pick('Test Name', 'Other Name', ''),
  email: pick('test@firma.example', 'other@firma.example'),
  budget: pick('under-10k', '25k-50k', '', 3000, 40_000),
  productCount: pick(5, 1200),
  size: pick('small', 'large'),
  extras: fc.subarray(['hosting', 'photos']),
});

const scopeChange = fc.oneof(
  fc.record({ add: fc.array(fc.record({ item, priority }), { maxLength: 2 }) }),
  fc.record({ nth: fc.nat(5), action: pick('remove', 'move', 'rename'), priority }),
);

export const anyTurn = fc.oneof(
  { weight: 4, arbitrary: turn('type', { field: pick('message', 'name', 'company', 'scope') }) },
  { weight: 3, arbitrary: turn('blur') },
  turn('choose', { service }),
  { weight: 3, arbitrary: turn('prepare', { answers }) },
  turn('prepare', { answers: fc.record({ scope: fc.array(fc.record({ item, priority }), { maxLength: 2 }) }) }),
  {
    weight: 2,
    arbitrary: turn('prepare', {
      answers: fc.constant({ primaryService: 'seo', name: 'Test Name', email: 'test@firma.example' }),
    }),
  },
  { weight: 3, arbitrary: turn('scope', { change: scopeChange }) },
  turn('link', { answers, item, extra: pick('', '&consent=yes', '&email=broken).') }),
  turn('undo'),
  turn('restore', { nth: fc.nat(9) }),
  turn('reload', { language: pick(0, 1) }),
  turn('tick'),
  { weight: 3, arbitrary: turn('send', { outcome: pick('received', 'failed', 'lost') }) },
);

/** The input of `update_project_scope` for a turn, on the cards that are there. */
export function scopeInput({ add, nth, action, priority: to }, scope = []) {
  const card = scope[nth % scope.length]?.item;
  if (add || !card) return { add };
  return {
    [action]: [{ remove: card, move: { item: card, priority: to }, rename: { item: card, to: 'Renamed' } }[action]],
  };
}

export function linkOf({ answers: given, item: wish, extra }) {
  const pairs = Object.entries(given).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  return `#${new URLSearchParams([...pairs, ['scope', `nice:${wish}`]])}${extra}`;
}
