/** `content/forms/<id>.yaml` */
import { z } from 'zod';
import { fieldsSchema, formField } from './fields.ts';
import { line, translated, wholeNumber } from './values.ts';
import { forAdmins } from './widgets.ts';

/** The form's code gives these a meaning of their own. */
const TAKEN_NAMES = ['form', 'stage', 'primaryService', 'additionalServices', 'scope', 'budgetAmount'];

const address = line.regex(
  /^[^\s@,;<>]+@[^\s@,;<>]+\.[^\s@,;<>]+$/,
  'is no email address. Write one like jobs@firma.example',
);

export const formSchema = z.strictObject({
  title: translated,
  description: line.max(300).optional().describe('For agents, in English: what the form is for. Default: the title.'),
  fields: fieldsSchema(formField, TAKEN_NAMES)
    .refine((fields) => Object.keys(fields).length > 0, 'is empty. Add a question')
    .describe('Its questions. The key is the name in tools, links and exports.'),
  button: translated.optional().describe('Default: "Send".'),
  thanks: translated.optional().describe('What the visitor reads once it has arrived.'),
  recipients: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(/[\s,;]+/) : value),
      forAdmins(z.array(address).min(1, 'is empty. Add an address, or remove the line')),
    )
    .optional()
    .describe('Who gets it by mail. Default: MAIL_TO.'),
  retentionMonths: forAdmins(wholeNumber('is not a number of months. Write one like 6'))
    .optional()
    .describe('How long it is kept. Default: legal.retentionMonths.'),
  privacy: translated.optional().describe('For the privacy notice: the purpose and legal basis, in place of ours.'),
});

export type FormDefinition = z.output<typeof formSchema> & { id: string; file: string };
