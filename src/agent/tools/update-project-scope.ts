import * as z from 'zod/mini';
import { priorityRule as priority, scopeItemRule as item } from '../../inquiry/rules.ts';
import { changeScope } from '../../inquiry/scope.ts';
import { invalid } from '../errors.ts';
import { compactEstimate } from '../figures.ts';
import { fit } from '../fit.ts';
import { formTool } from '../tool.ts';

const listOf = <Rule extends z.ZodMiniType>(rule: Rule): z.ZodMiniOptional<z.ZodMiniArray<Rule>> =>
  z.optional(z.array(rule));

export default formTool({
  name: 'update_project_scope',
  title: 'Change the project scope',
  description:
    'Changes the visible scope board, all or nothing, and returns the estimate. An item is a feature id from ' +
    'get_services (priced) or free text. Order: remove, rename, add, move. Default priority is must; later is not estimated.',
  annotations: { readOnlyHint: false, untrustedContentHint: true },
  input: () =>
    z.strictObject({
      add: listOf(z.strictObject({ item, priority: z.optional(priority) })),
      move: listOf(z.strictObject({ item, priority })),
      rename: listOf(z.strictObject({ item, to: item })),
      remove: listOf(item),
    }),

  run(changes, form) {
    const { scope, problems } = changeScope(form.state().answers.scope, changes, form.offer);
    if (problems.length > 0) return invalid(problems);
    form.prefill({ scope });

    const { answers } = form.state();
    return fit(scope.length + form.offer.services.length, (count) => ({
      status: 'updated',
      scope: scope.slice(0, count),
      estimate: compactEstimate(answers, form.offer, count),
      ...(count < scope.length && {
        truncated: true,
        hint: `For the rest, call get_inquiry_state with field "scope" and offset ${count}.`,
      }),
    }));
  },
});
