import * as z from 'zod/mini';
import { askedFields, type Answers } from '../../inquiry/answers.ts';
import { checkAnswers, choicesOf, fieldRules, isRecord, openFields } from '../../inquiry/rules.ts';
import { unsentHint } from '../send-status.ts';
import { formTool } from '../tool.ts';

export default formTool<Partial<Answers>>({
  name: 'prepare_project_inquiry',
  title: 'Prepare a project inquiry',
  description:
    'Fills the visible inquiry form; only the visitor can accept the privacy notice and send it. ' +
    'Complete with primaryService, name and email; never invent them. Omitted fields keep their value, empty ones clear it.',
  annotations: { readOnlyHint: false },
  input(offer) {
    const rules = fieldRules(choicesOf(offer));
    const fields = askedFields(offer).filter((field) => field !== 'scope');
    return z.strictObject(Object.fromEntries(fields.map((field) => [field, z.optional(rules[field])])));
  },

  // The check of the form, the link and the receiver, in which an empty value clears.
  check(input, offer) {
    const checked = checkAnswers(input, choicesOf(offer));
    if (!isRecord(input) || !('scope' in input)) return checked;
    const others = checked.problems.filter(({ field }) => field !== 'scope');
    return { values: {}, problems: [{ field: 'scope', kind: 'unknown' }, ...others] };
  },

  run(changes, form) {
    form.prefill(changes);
    const state = form.state();
    const missing = openFields(state.answers, form.offer);
    if (missing.length > 0) {
      const hint = `${unsentHint(state)} Ask the visitor for what is missing or invalid, then call again.`;
      return { status: 'incomplete', requiresUserConfirmation: true, missing, hint };
    }
    const hint = `${unsentHint(state)} Ask the visitor to check the review, tick the privacy box and send.`;
    return { status: 'prepared', requiresUserConfirmation: true, hint };
  },
});
