import * as z from 'zod/mini';
import { chosenServices, isAsked, isRecord, type Answers } from '../../inquiry/answers.ts';
import { estimateOf } from '../../inquiry/estimate.ts';
import { fieldsOf, type Field } from '../../inquiry/fields.ts';
import { memoryForm } from '../../inquiry/form.ts';
import { checkAnswers } from '../../inquiry/rules.ts';
import { isPriced } from '../../site/format.ts';
import type { Questionnaire } from '../../site/types.ts';
import { checkInput } from '../../webmcp/call.ts';
import { fit } from '../../webmcp/results.ts';
import { invalid, toErrors } from '../errors.ts';
import { compactEstimate, compactFigures } from '../figures.ts';
import { described, estimate, fieldParameters, newScopeItem, text } from '../schemas.ts';
import { siteTool } from '../tool.ts';

const isPricedField = ({ name, isOwn, options }: Field): boolean =>
  isOwn ? Boolean(options?.some(isPriced)) : ['primaryService', 'additionalServices'].includes(name);

const ownParameters = z.object({
  scope: z.optional(
    described(
      z.array(newScopeItem),
      'Extras on top of the base package. Default priority is must; later is not counted',
    ),
  ),
  budget: z.optional(
    described(
      z.any().check(z.meta({ type: 'number' })),
      'The most to spend, in the currency and VAT terms of the prices',
    ),
  ),
});

const parametersOf = (questionnaire: Questionnaire): Record<string, z.ZodMiniType> => ({
  ...fieldParameters(fieldsOf(questionnaire).filter(isPricedField), { canClear: false }),
  ...(questionnaire.omitted.includes('budget') ? { scope: ownParameters.shape.scope } : ownParameters.shape),
});

type Input = { answers: Answers; limit?: number } & Pick<z.output<typeof ownParameters>, 'scope'>;

export default siteTool<Input>({
  name: 'estimate_project',
  title: 'Estimate a project',
  description:
    'Adds up the prices and weeks that get_services lists, as the form would, and compares the sum with a budget. ' +
    'Changes nothing. Feature ids come from get_services with service.',
  annotations: { readOnlyHint: true },
  input({ questionnaire }) {
    const parameters = z.strictObject(parametersOf(questionnaire));
    return parameters.check(z.meta({ required: ['primaryService'] })) as unknown as z.ZodMiniType<Input>;
  },
  output: z.object({ estimate, lines: z.array(z.object({ name: text })) }),

  // A budget is an amount here, but a band's id serves too, as do the form's other answers.
  check(input, { questionnaire }) {
    const { scope, budget, ...others } = isRecord(input) ? input : {};
    const limit = typeof budget === 'number' ? budget : /^\d+$/.test(String(budget)) ? Number(budget) : undefined;
    const { values: answers, problems } = checkAnswers(
      { ...others, ...(limit === undefined && budget ? { budget } : {}) },
      questionnaire,
    );
    if (!answers.primaryService && !problems.some(({ field }) => field === 'primaryService')) {
      problems.unshift({ field: 'primaryService', kind: 'missing' });
    }
    const allowed = Object.keys(parametersOf(questionnaire));
    for (const problem of problems) if (problem.kind === 'unknown') problem.allowed = allowed;
    const { values, errors } = checkInput(ownParameters, { scope });
    return { values: { answers, limit, scope: values?.scope }, errors: [...toErrors(problems), ...errors] };
  },

  // On a form that nobody sees, so that this estimate is the one that the visitor would get.
  run({ answers: given, scope = [], limit }, { site: { questionnaire, services } }) {
    const form = memoryForm(questionnaire);
    form.prefill(given);
    const { problems } = form.changeScope({ add: scope });
    if (problems.length > 0) return invalid(problems.map((problem) => ({ ...problem, field: 'scope' })));

    const { answers } = form.state();
    const { lines = [], unpriced = [] } = estimateOf(answers, questionnaire) ?? {};
    const named = [given.primaryService, ...(given.additionalServices ?? [])];
    const added = chosenServices(answers, questionnaire).flatMap(({ id }) => (named.includes(id) ? [] : id));
    const ignored = fieldsOf(questionnaire)
      .filter((field) => given[field.name] && !isAsked(field, answers))
      .map(({ name }) => name);
    const hints = [
      lines.length === 0 && 'Nothing here has a list price. The price comes on request.',
      lines.length > 0 && unpriced.length > 0 && 'What is unpriced is not in the sum, and would be quoted on request.',
      added.length > 0 && `A feature brought its service, with the base package: ${added.slice(0, 3).join(', ')}.`,
      ignored.length > 0 && `For other services, so not counted: ${ignored.slice(0, 3).join(', ')}.`,
    ];
    return fit(Math.max(lines.length, unpriced.length), (count) => ({
      estimate: compactEstimate(answers, questionnaire, count, limit),
      lines: lines.slice(0, count).map((line) => ({ name: line.name, ...compactFigures(line) })),
      url: services.find(({ id }) => id === answers.primaryService)?.url,
      truncated: count < lines.length || undefined,
      hint:
        [...hints, count < lines.length && 'The sum is whole; get_services has the other lines.']
          .filter(Boolean)
          .join(' ') || undefined,
    }));
  },
});
