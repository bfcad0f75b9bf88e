/** A project as `estimate_project` and `prepare_project_inquiry` take it: both read it here, so both read it alike. */
import * as z from 'zod/mini';
import { isBlank, isRecord, type Answers } from '../inquiry/answers.ts';
import { amountOf, bandAround } from '../inquiry/budget.ts';
import type { Filled, InquiryForm } from '../inquiry/form.ts';
import { checkAnswers } from '../inquiry/rules.ts';
import type { ScopeChanges } from '../inquiry/scope.ts';
import type { Questionnaire } from '../site/types.ts';
import { checkInput } from '../webmcp/call.ts';
import type { ToolError } from '../webmcp/results.ts';
import type { Checked } from '../webmcp/tool.ts';
import { toErrors } from './errors.ts';
import { priority } from './schemas.ts';

export interface Project {
  answers: Answers;
  /** The items to add to the scope, or to move in it. */
  add?: ScopeChanges['add'];
}

/** A feature that the visitor has renamed has a `label` among the form's values, which an agent may send back. */
const scopeItem = z.strictObject({ item: z.string(), priority: z.optional(priority), label: z.optional(z.string()) });
const scopeParameter = z.object({ scope: z.optional(z.array(scopeItem)) });

/** An agent that sends the form's values back may have changed the amount but not the band, or the reverse. */
function budgetErrors(answers: Answers, questionnaire: Questionnaire): ToolError[] {
  const amount = amountOf(answers, questionnaire);
  if (amount === undefined || !answers.budget || answers.budget === bandAround(amount, questionnaire)) return [];
  return [{ field: 'budget', message: `budgetAmount ${amount} is not in the band ${answers.budget}. Give only one.` }];
}

/** The answers go through the rules of the form, the link and the receiver, in which an empty value clears. */
export function checkProject(input: unknown, questionnaire: Questionnaire): Checked<Project> {
  const { scope, ...others } = isRecord(input) ? input : {};
  const { values: answers, problems } = checkAnswers(isRecord(input) ? others : input, questionnaire);
  const { values, errors } = checkInput(scopeParameter, { scope });
  // A given scope adds to the board, but an empty one clears it.
  if (scope !== undefined && scope !== null && isBlank(scope)) answers.scope = [];
  return {
    values: { answers, add: values?.scope },
    errors: [...toErrors(problems), ...budgetErrors(answers, questionnaire), ...errors],
  };
}

export function fillIn(form: InquiryForm, { answers, add }: Project): Filled {
  const { leftAlone, problems } = form.prefill(answers, { add });
  return { leftAlone, problems: problems.map((problem) => ({ ...problem, field: 'scope' })) };
}
