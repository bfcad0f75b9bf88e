import * as z from 'zod/mini';
import { estimateOf, uncountedServices } from '../../inquiry/estimate.ts';
import { fieldsOf, type Field } from '../../inquiry/fields.ts';
import { memoryForm } from '../../inquiry/form.ts';
import { isPriced } from '../../site/format.ts';
import { fit, RESULT_LIMIT } from '../../webmcp/results.ts';
import { invalid } from '../errors.ts';
import { compactLine, pricing } from '../figures.ts';
import { notAskedAmong } from '../form-results.ts';
import { checkProject, fillIn, type Project } from '../project.ts';
import { estimate, estimateParameter, fieldParameters, text } from '../schemas.ts';
import { siteTool } from '../tool.ts';

const bearsOnEstimate = ({ name, isOwn, options, deadline, byUnit }: Field): boolean =>
  isOwn
    ? Boolean(deadline || byUnit || options?.some(isPriced))
    : ['primaryService', 'additionalServices', 'budget', 'scope'].includes(name);

export default siteTool<Project>({
  name: 'estimate_project',
  title: 'Estimate a project',
  description: 'Prices a project as the form would, and checks budget and date. Changes nothing. Ids: get_services.',
  annotations: { readOnlyHint: true },
  input: ({ questionnaire }) =>
    fieldParameters(fieldsOf(questionnaire).filter(bearsOnEstimate), (field) =>
      estimateParameter(field, questionnaire),
    ),
  output: z.object({ estimate, lines: z.array(z.object({ name: text })) }),
  check: (input, { questionnaire }) => checkProject(input, questionnaire),

  // On a form that nobody sees, so that this estimate is the one that the visitor would get.
  run(project, { site: { questionnaire, services } }) {
    const form = memoryForm(questionnaire);
    const { problems } = fillIn(form, project);
    if (problems.length > 0) return invalid(problems);
    const state = form.state();
    const { answers, addedServices } = state;
    if (!answers.primaryService) return invalid([{ field: 'primaryService', kind: 'missing' }]);

    const { lines = [], unpriced = [] } = estimateOf(answers, questionnaire) ?? {};
    const notAsked = notAskedAmong(project.answers, form);
    const hints = [
      lines.length + uncountedServices(answers, questionnaire).length === 0 &&
        'Nothing here has a list price. The price comes on request.',
      unpriced.length > 0 && 'What is unpriced is not in the sum, and would be quoted on request.',
      addedServices.length > 0 && `A feature brought its service, with the base package: ${addedServices.join(', ')}.`,
      notAsked.length > 0 && `For other services, so not counted: ${notAsked.join(', ')}.`,
    ];
    return fit(RESULT_LIMIT, (most) => {
      const isCut = most < lines.length;
      return {
        ...pricing(state, questionnaire, most),
        lines: lines.slice(0, most).map(compactLine),
        url: services.find(({ id }) => id === answers.primaryService)?.url,
        truncated: isCut || undefined,
        hint:
          [...hints, isCut && 'The sum is whole, though not all lines are listed.'].filter(Boolean).join(' ') ||
          undefined,
      };
    });
  },
});
