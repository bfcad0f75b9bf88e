import * as z from 'zod/mini';
import { BRIEF_FILENAME } from '../../inquiry/brief.ts';
import { text } from '../schemas.ts';
import { formTool } from '../tool.ts';

export default formTool({
  name: 'download_project_brief',
  title: 'Download the brief',
  description: 'Saves the inquiry as a file for the visitor.',
  annotations: { readOnlyHint: false },
  needsCompleteInquiry: true,
  input: () => z.strictObject({}),
  output: z.object({ status: text, filename: text }),

  run(_input, form) {
    form.downloadBrief();
    return { status: 'saving', filename: BRIEF_FILENAME };
  },
});
