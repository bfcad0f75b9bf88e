import * as z from 'zod/mini';
import { isRecord, type Answers } from '../../inquiry/answers.ts';
import { fieldsOf } from '../../inquiry/fields.ts';
import { checkAnswers } from '../../inquiry/rules.ts';
import { fillResult } from '../form-results.ts';
import { parameterSchema } from '../parameters.ts';
import { formTool } from '../tool.ts';

export default formTool<Answers>({
  name: 'prepare_project_inquiry',
  title: 'Prepare a project inquiry',
  description:
    'Fills the visible inquiry form; only the visitor can accept the privacy notice and send it. ' +
    'Needs primaryService, name and email; never invent them. Omitted fields keep their value, empty ones clear it.',
  annotations: { readOnlyHint: false },
  input(offer) {
    const fields = fieldsOf(offer).filter(({ type }) => type !== 'scope');
    const shape = fields.map((field) => [field.name, z.optional(z.any().check(z.meta(parameterSchema(field))))]);
    return z.strictObject(Object.fromEntries(shape)) as z.ZodMiniType<Answers>;
  },

  // The check of the form, the link and the receiver, in which an empty value clears.
  check(input, offer) {
    const checked = checkAnswers(input, offer);
    if (!isRecord(input) || !('scope' in input)) return checked;
    const others = checked.problems.filter(({ field }) => field !== 'scope');
    return { values: {}, problems: [{ field: 'scope', kind: 'unknown' }, ...others] };
  },

  run: (changes, form) => fillResult(form, form.prefill(changes), changes),
});
