import * as z from 'zod/mini';
import { invalid } from '../errors.ts';
import { fillResult } from '../form-results.ts';
import { checkProject, fillIn, type Project } from '../project.ts';
import { estimate, filledForm, formParameters } from '../schemas.ts';
import { formTool } from '../tool.ts';

export default formTool<Project>({
  name: 'prepare_project_inquiry',
  title: 'Prepare a project inquiry',
  description:
    'Fills the whole inquiry form; returns its values and estimate. Only the visitor accepts the privacy notice ' +
    'and sends. Needs primaryService, name and email; never invent them. Omitted fields stay, empty ones clear, scope adds.',
  annotations: { readOnlyHint: false, untrustedContentHint: true },
  input: formParameters,
  output: z.object({ ...filledForm, estimate }),
  check: checkProject,

  run(project, form) {
    const filled = fillIn(form, project);
    return filled.problems.length > 0 ? invalid(filled.problems) : fillResult(form, filled, project.answers);
  },
});
