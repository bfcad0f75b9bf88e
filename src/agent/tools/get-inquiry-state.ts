import * as z from 'zod/mini';
import { blankOf, isSame, type Value } from '../../inquiry/answers.ts';
import { fieldNamed, fieldsOf } from '../../inquiry/fields.ts';
import { excerpt } from '../../inquiry/problems.ts';
import { continuation, fit, fits, RESULT_LIMIT } from '../../webmcp/results.ts';
import { invalid } from '../errors.ts';
import { compactEstimate } from '../figures.ts';
import { stateHint } from '../form-results.ts';
import { described, estimate, offset, text, texts } from '../schemas.ts';
import { formTool } from '../tool.ts';

/** Text and lists shrink together: one entry of a list weighs as much as this many characters. */
const CHARACTERS_PER_ENTRY = 30;
/** Less would cut an id or an address into one that looks whole. */
const FEWEST_CHARACTERS = 80;
const FEWEST_NAMES = 5;

const piecesOf = (value: Value): unknown[] => (typeof value === 'string' ? [...value] : [value].flat());

/** Text is cut between characters, never inside one. */
function slice(value: Value, start: number, end: number): unknown {
  if (typeof value === 'string') return piecesOf(value).slice(start, end).join('');
  return Array.isArray(value) ? value.slice(start, end) : value;
}

export default formTool({
  name: 'get_inquiry_state',
  title: 'Read the inquiry',
  description:
    "Reads the form as it is now, with the visitor's edits, what is missing, the estimate, and whether it was sent.",
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  input: () => z.strictObject({ field: z.optional(described(z.string(), 'Reads on in one truncated value')), offset }),
  output: z.object({ phase: text, values: z.object({}), missing: texts, estimate, reference: text, hint: text }),

  run({ field: name, offset: start = 0 }, form) {
    const state = form.state();
    const { phase, answers, missing, reference, lastSend, typingIn, typedWish } = state;
    if (name) {
      const field = fieldNamed(name, form.offer);
      const allowed = fieldsOf(form.offer).map((one) => one.name);
      if (!field) return invalid([{ field: 'field', kind: 'notAllowed', value: excerpt(name), allowed }]);
      const value = answers[name] ?? blankOf(field);
      const { length } = piecesOf(value);
      return fit(length, (count) => ({
        phase,
        values: { [name]: slice(value, start, start + count) },
        ...continuation(start + count, length),
      }));
    }

    const given = Object.entries(answers);
    const resultWith = (count: number, room: number): object => {
      const entries = Math.floor(room / CHARACTERS_PER_ENTRY);
      const lengthOf = (key: string, value: Value): number =>
        Array.isArray(value) ? entries + (key === 'scope' ? 0 : FEWEST_NAMES) : room + FEWEST_CHARACTERS;
      const shown = given
        .slice(start, start + count)
        .map(([key, value = '']) => [key, slice(value, 0, lengthOf(key, value))] as const);
      const cut = shown.filter(([key, value]) => !isSame(value, answers[key])).map(([key]) => key);
      const nextOffset = start + count < given.length ? start + count : undefined;
      const readOn = [
        cut.length > 0 && `Cut short: ${cut.join(', ')}. Call again with field to read one in full.`,
        nextOffset && `Call again with offset ${nextOffset} for more values.`,
        missing.length > entries + FEWEST_NAMES && 'More is missing than is listed.',
      ].filter(Boolean);
      return {
        phase,
        reference,
        lastSend,
        values: Object.fromEntries(shown),
        visitorIsTypingIn: typingIn,
        wishNotYetAdded: typedWish && excerpt(typedWish, 120),
        missing: missing.slice(0, entries + FEWEST_NAMES),
        estimate: compactEstimate(answers, form.offer, entries),
        ...(readOn.length > 0 && { truncated: true, nextOffset }),
        hint: [stateHint(state), ...readOn].join(' '),
      };
    };
    // Long values are cut first. If they still do not all fit, the later ones wait for the next call.
    return fits(resultWith(given.length, 0))
      ? fit(RESULT_LIMIT, (room) => resultWith(given.length, room))
      : fit(given.length, (count) => resultWith(count, 0));
  },
});
