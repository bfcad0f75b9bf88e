import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { processedTokens } from '../../scripts/bench/agents/cost.ts';
import { fromRecorded, toRecorded } from '../../scripts/bench/agents/recording.ts';

test('every turn reads all that came before it', () => {
  const [opening, first, second] = ['The task at hand', 'A call and its long result', 'One more'];
  const [a, b, c] = [opening, first, second].map((text) => countTokens(text));
  expect(processedTokens(opening, [first, second])).toBe(a + (a + b) + (a + b + c));
  expect(processedTokens(opening, [])).toBe(a);
});

test('a recorded call finds its element and its server in a later run', () => {
  const snapshot = (...ids) => `uid=${ids[0]} button "Edit"\n  uid=${ids[1]} link "Edit"\nuid=${ids[2]} button "Edit"`;
  const call = (uid, origin) => ({ tool: 'fill_form', input: { elements: [{ uid, value: `${origin}/a/` }] } });
  const recorded = toRecorded(call('1_3', 'http://a:1'), ['Opened', snapshot('1_1', '1_2', '1_3')], 'http://a:1');
  const later = ['Opened', snapshot('1_7', '1_8', '1_9')];
  expect(fromRecorded(recorded, later, 'http://b:2')).toEqual(call('1_9', 'http://b:2'));
});
