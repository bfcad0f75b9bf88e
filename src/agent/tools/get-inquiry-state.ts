import * as z from 'zod/mini';
import type { FormState } from '../../configurator/inquiry-form.ts';
import { changedFields, FIELDS, isField, isSame, NO_ANSWERS, pickAnswers, type Field } from '../../inquiry/answers.ts';
import { excerpt } from '../../inquiry/problems.ts';
import { openFields } from '../../inquiry/rules.ts';
import { invalid } from '../errors.ts';
import { compactEstimate } from '../figures.ts';
import { continuation, fit, RESULT_LIMIT } from '../fit.ts';
import { described, offset } from '../parameters.ts';
import { OUTCOME_HINTS, unsentHint } from '../send-status.ts';
import { formTool } from '../tool.ts';

/** Text and lists shrink together: one entry of a list weighs as much as this many characters. */
const CHARACTERS_PER_ENTRY = 30;

function nextMove(state: FormState, missing: Field[]): string {
  if (state.phase === 'sent') return OUTCOME_HINTS.received;
  if (state.phase === 'sending') return 'The visitor is sending. Call again for the outcome.';
  if (state.lastSend?.status === 'received' && isSame(state.answers, NO_ANSWERS)) return OUTCOME_HINTS.received;
  if (missing.length === 0)
    return `${unsentHint(state)} Ask the visitor to check the review, tick the privacy box and send.`;
  const wrong = missing.filter((field) => state.answers[field].length > 0);
  const note = wrong.length > 0 ? ` Filled in but invalid: ${wrong.join(', ')}.` : '';
  return `${unsentHint(state)}${note} Ask the visitor for what is missing, then call prepare_project_inquiry.`;
}

/** Text is cut between characters, never inside one. */
function slice(value: string | unknown[], start: number, end: number): string | unknown[] {
  return typeof value === 'string' ? [...value].slice(start, end).join('') : value.slice(start, end);
}

export default formTool({
  name: 'get_inquiry_state',
  title: 'Read the inquiry',
  description:
    "Reads the form as it is now, with the visitor's edits, what is missing, the estimate, and whether it was sent.",
  annotations: { readOnlyHint: true, untrustedContentHint: true },
  input: () => z.strictObject({ field: z.optional(described(z.string(), 'Reads on in one truncated value')), offset }),

  run({ field, offset: start = 0 }, form) {
    const state = form.state();
    const { phase, answers, reference, lastSend } = state;
    if (field !== undefined) {
      if (!isField(field))
        return invalid([{ field: 'field', kind: 'notAllowed', value: excerpt(field), allowed: FIELDS }]);
      const { length } = [...answers[field]];
      return fit(length, (count) => ({
        phase,
        values: { [field]: slice(answers[field], start, start + count) },
        ...continuation(start + count, length),
      }));
    }

    const given = pickAnswers(answers, changedFields(NO_ANSWERS, answers));
    const missing = phase === 'sent' ? [] : openFields(answers, form.offer);
    return fit(RESULT_LIMIT, (size) => {
      const entries = Math.floor(size / CHARACTERS_PER_ENTRY);
      const shown = Object.entries(given).map(
        ([name, value]) => [name, slice(value, 0, typeof value === 'string' ? size : entries)] as const,
      );
      const cut = shown.filter(([name, value]) => !isSame(value, given[name as Field])).map(([name]) => name);
      const readOn = cut.length > 0 ? ` Cut short: ${cut.join(', ')}. Call again with field to read one in full.` : '';
      return {
        phase,
        reference,
        lastSend: phase === 'sent' ? undefined : lastSend,
        values: Object.fromEntries(shown),
        missing,
        estimate: compactEstimate(answers, form.offer, entries),
        ...(readOn && { truncated: true }),
        hint: nextMove(state, missing) + readOn,
      };
    });
  },
});
