import * as z from 'zod/mini';
import { isRecord, type Answers } from '../../inquiry/answers.ts';
import { fieldsOf } from '../../inquiry/fields.ts';
import { checkAnswers } from '../../inquiry/rules.ts';
import { toErrors } from '../errors.ts';
import { fillResult } from '../form-results.ts';
import { estimate, fieldParameters, text, texts } from '../schemas.ts';
import { formTool } from '../tool.ts';

export default formTool<Answers>({
  name: 'prepare_project_inquiry',
  title: 'Prepare a project inquiry',
  description:
    'Fills the visible inquiry form and returns the estimate; only the visitor can accept the privacy notice and send. ' +
    'Sending needs primaryService, name and email; never invent them. Omitted fields keep their value, empty ones clear it. ' +
    'For features and wishes, call update_project_scope.',
  annotations: { readOnlyHint: false },
  input: (questionnaire) =>
    z.strictObject(
      fieldParameters(fieldsOf(questionnaire).filter(({ type }) => type !== 'scope')),
    ) as z.ZodMiniType<Answers>,
  output: z.object({ status: z.enum(['prepared', 'incomplete', 'invalid']), missing: texts, estimate, hint: text }),

  // The check of the form, the link and the receiver, in which an empty value clears.
  check(input, questionnaire) {
    const { values, problems } = checkAnswers(input, questionnaire);
    const others = problems.filter(({ field }) => field !== 'scope');
    const hasScope = isRecord(input) && 'scope' in input;
    return { values, errors: toErrors(hasScope ? [{ field: 'scope', kind: 'unknown' }, ...others] : others) };
  },

  run: (changes, form) => fillResult(form, form.prefill(changes), changes),
});
