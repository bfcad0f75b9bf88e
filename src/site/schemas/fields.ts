/** An owner's questions, as `inquiry.yaml` and the files in `forms/` write them. */
import { z } from 'zod';
import { hasUnitPrice, unitPriceFields, unitPriceMistakes } from './unit-prices.ts';
import { figures, flag, id, line, signedAmount, translated, wholeNumber } from './values.ts';

export const FILE_KINDS = ['documents', 'pictures', 'pdf'] as const;
const MOST_FILES = 20;

export const hasDistinctIds = (options: { id: string }[]): boolean =>
  new Set(options.map((option) => option.id)).size === options.length;

/** What stands beside the answers in a post, an export or a form service's mail. */
const RESERVED_NAMES = [
  ...'consent language submissionId formVersion shownEstimate fax submit send'.split(' '),
  ...'reference receivedAt estimate corrects suspectedSpam mailedAt'.split(' '),
  ...'filledBy sourcePage deleteAt handledAt seenAt delivery'.split(' '),
  ...'subject form-name access_key redirect botcheck bot-field ccemail replyto from_name webhook'.split(' '),
  ...Object.getOwnPropertyNames(Object.prototype),
];

/** Fields by their names, which are none of ours and none of `alsoReserved`. */
export function fieldsSchema<Field extends z.ZodType>(
  field: Field,
  alsoReserved: string[],
): z.ZodRecord<z.ZodString, Field> {
  // Links are read without regard to case.
  const reserved = [...RESERVED_NAMES, ...alsoReserved].map((name) => name.toLowerCase());
  const name = z
    .string()
    .regex(
      /^[a-z][\w-]{0,39}$/i,
      'is not a plain name. Write one like productCount, with at most 40 letters and digits',
    )
    .refine(
      (text) => !reserved.includes(text.toLowerCase()) && !/^utm_/i.test(text),
      'is a name that the form uses itself. Choose another',
    );
  return z
    .record(name, field)
    .refine(
      (fields) => hasDistinctIds(Object.keys(fields).map((text) => ({ id: text.toLowerCase() }))),
      'has two names that differ only in capitals. Rename one',
    );
}

const question = z.strictObject({
  label: translated,
  hint: translated.optional().describe('For people, below the label.'),
  description: line.max(150).optional().describe('For agents, in English. Default: the label.'),
  required: flag.default(false),
});

const plain = question.extend({ type: z.literal(['text', 'longtext', 'email', 'phone', 'yes-no']) });

const date = question.extend({ type: z.literal('date') });

const number = question
  .extend({
    type: z.literal('number'),
    min: signedAmount.optional(),
    max: signedAmount.optional(),
    whole: flag.default(false).describe('Refuses fractions.'),
  })
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'runs backwards. Make "min" the smaller figure');

const files = question.extend({
  type: z.literal('files'),
  accept: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(/, */) : value),
      z
        .array(z.enum(FILE_KINDS, `is not a kind of file. Use one of: ${FILE_KINDS.join(', ')}`))
        .min(1, 'is empty. Name a kind of file, or remove the line'),
    )
    .default(['documents', 'pictures']),
  max: wholeNumber('is not a count. Write one like 3')
    .refine((count) => count <= MOST_FILES, `is more than a form takes. Write at most ${MOST_FILES}`)
    .default(5)
    .describe('The most files.'),
});

const plainOption = z.strictObject({ id, label: translated, hint: translated.optional() });

/** `Small` alone stands for `{ id: small, label: Small }`. */
function optionsSchema<Option extends { id: string }>(option: z.ZodType<Option>): z.ZodType<Option[]> {
  return z
    .array(z.union([line.transform((label): unknown => ({ id: label, label })).pipe(option), option]))
    .min(1, 'is empty. Add an option')
    .refine(hasDistinctIds, 'has an id twice. Rename one');
}

const choice = question.extend({ type: z.literal(['choice', 'choices']), options: optionsSchema(plainOption) });

export const formField = z.discriminatedUnion('type', [plain, date, number, files, choice]);

const placement = {
  services: z
    .array(id)
    .min(1, 'is empty. Name a service, or remove the line to ask everyone')
    .optional()
    .describe('Asked only when one of these is chosen.'),
  step: z
    .enum(['service', 'project', 'contact'], 'is not a step. Use one of: service, project, contact')
    .default('project'),
};

/** The project inquiry's fields also have a step, may belong to some services, and may have prices. */
export const inquiryField = z.discriminatedUnion('type', [
  plain.extend(placement),
  date.extend({
    ...placement,
    deadline: flag.optional().describe("Holds the date against the estimate's weeks. Default: only for launchDate."),
  }),
  number.safeExtend({ ...placement, ...unitPriceFields }).superRefine((field, context) => {
    for (const [path, message] of unitPriceMistakes(field)) context.addIssue({ code: 'custom', path, message });
  }),
  files.extend(placement),
  choice.extend({ ...placement, options: optionsSchema(plainOption.extend(figures)) }),
]);

export type InquiryField = z.output<typeof inquiryField>;
export type FieldDefinition = InquiryField | z.output<typeof formField>;

export const isPricedByUnit = (field: FieldDefinition): field is Extract<InquiryField, { type: 'number' }> =>
  field.type === 'number' && 'step' in field && hasUnitPrice(field);
