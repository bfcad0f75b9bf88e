import * as z from 'zod/mini';
import { chosenServices } from '../../inquiry/answers.ts';
import { LIMITS } from '../../inquiry/values.ts';
import { fit } from '../../webmcp/results.ts';
import { invalid } from '../errors.ts';
import { compactEstimate } from '../figures.ts';
import { leftAloneBy, stateHint } from '../form-results.ts';
import { described, estimate, newScopeItem, priority, text } from '../schemas.ts';
import { formTool } from '../tool.ts';

const item = z.string().check(z.maxLength(LIMITS.scopeItem));

const listOf = <Rule extends z.ZodMiniType>(rule: Rule, description: string): z.ZodMiniOptional<z.ZodMiniArray<Rule>> =>
  z.optional(described(z.array(rule), description));

export default formTool({
  name: 'update_project_scope',
  title: 'Change the project scope',
  description:
    'Changes the visible scope board, all or nothing, and returns the estimate. An item is a feature id from ' +
    'get_services (priced; adds its service if need be) or free text. Order: remove, rename, add, move.',
  annotations: { readOnlyHint: false, untrustedContentHint: true },
  input: () =>
    z.strictObject({
      add: listOf(newScopeItem, 'New items. Default priority is must; later is not estimated'),
      move: listOf(z.strictObject({ item, priority }), 'Items on the board, each with its new priority'),
      rename: listOf(z.strictObject({ item, to: item }), 'Items on the board, each with its new name'),
      remove: listOf(item, 'Items on the board'),
    }),
  output: z.object({ status: text, scope: z.array(z.object({ item: text, priority })), estimate }),

  run(changes, form) {
    const before = form.state().answers;
    const filled = form.changeScope(changes);
    if (filled.problems.length > 0) return invalid(filled.problems);

    const state = form.state();
    const { answers } = state;
    const { scope = [] } = answers;
    const added = chosenServices(answers, form.offer).filter(
      (one) => !chosenServices(before, form.offer).includes(one),
    );
    return fit(scope.length + form.offer.services.length, (count) => ({
      status: 'updated',
      scope: scope.slice(0, count),
      addedServices: added.length > 0 ? added.map(({ id }) => id).slice(0, Math.max(count, 3)) : undefined,
      ...leftAloneBy(filled, state),
      estimate: compactEstimate(answers, form.offer, count),
      hint: stateHint(state),
      ...(count < scope.length && {
        truncated: true,
        hint: `For the rest, call get_inquiry_state with field "scope" and offset ${count}.`,
      }),
    }));
  },
});
