/** `content/inquiry.yaml` */
import { z } from 'zod';
import { dictionarySchema } from './dictionary.ts';
import { amount, figures, flag, id, line, signedAmount, translated } from './values.ts';

const hasDistinctIds = (options: { id: string }[]): boolean =>
  new Set(options.map((option) => option.id)).size === options.length;

const budget = z
  .strictObject({
    id,
    from: amount.optional().describe('An estimate is within the band only if it ends at or below this figure.'),
    to: amount.optional().describe('An estimate is above the band if it starts above this figure.'),
    label: translated.optional().describe('Default: made from the figures.'),
  })
  .refine(({ from = 0, to = Infinity }) => from <= to, 'runs backwards. Make "from" the smaller figure')
  .refine(
    (band) => band.id === 'not-sure' || (band.from ?? band.to ?? band.label) !== undefined,
    'says nothing. Give it "from", "to" or a "label"',
  );

/** What stands beside the answers in a post, an export or a form service's mail. */
const RESERVED_NAMES = [
  // Content of format 1 may have its own budgetAmount, which then takes the place of ours.
  ...Object.keys(dictionarySchema.shape.inquiry.shape.fields.shape).filter((name) => name !== 'budgetAmount'),
  ...'language submissionId formVersion shownEstimate fax submit send'.split(' '),
  ...'reference receivedAt estimate corrects suspectedSpam mailedAt'.split(' '),
  ...'filledBy sourcePage deleteAt handledAt seenAt delivery'.split(' '),
  ...'subject form-name access_key redirect botcheck bot-field ccemail replyto from_name webhook'.split(' '),
  ...Object.getOwnPropertyNames(Object.prototype),
].map((name) => name.toLowerCase());

const fieldName = z
  .string()
  .regex(/^[a-z][\w-]{0,39}$/i, 'is not a plain name. Write one like productCount, with at most 40 letters and digits')
  .refine(
    // Links are read without regard to case.
    (name) => !RESERVED_NAMES.includes(name.toLowerCase()) && !/^utm_/i.test(name),
    'is a name that the form uses itself. Choose another',
  );

const question = z.strictObject({
  label: translated,
  hint: translated.optional().describe('For people, below the label.'),
  description: line.max(150).optional().describe('For agents, in English. Default: the label.'),
  required: flag.default(false),
  services: z
    .array(id)
    .min(1, 'is empty. Name a service, or remove the line to ask everyone')
    .optional()
    .describe('Asked only when one of these is chosen.'),
  step: z
    .enum(['service', 'project', 'contact'], 'is not a step. Use one of: service, project, contact')
    .default('project'),
});

const fullOption = z.strictObject({ id, label: translated, hint: translated.optional(), ...figures });
/** `Small` alone stands for `{ id: small, label: Small }`. */
const option = z.union([line.transform((label): unknown => ({ id: label, label })).pipe(fullOption), fullOption]);

const ownField = z.discriminatedUnion('type', [
  question.extend({ type: z.literal(['text', 'longtext', 'yes-no']) }),
  question.extend({
    type: z.literal('date'),
    deadline: flag.optional().describe("Holds the date against the estimate's weeks. Default: only for launchDate."),
  }),
  question
    .extend({
      type: z.literal('number'),
      min: signedAmount.optional(),
      max: signedAmount.optional(),
      whole: flag.default(false).describe('Refuses fractions.'),
    })
    .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'runs backwards. Make "min" the smaller figure'),
  question.extend({
    type: z.literal(['choice', 'choices']),
    options: z.array(option).min(1, 'is empty. Add an option').refine(hasDistinctIds, 'has an id twice. Rename one'),
  }),
]);

const OMITTABLE = ['additionalServices', 'timeframe', 'budget', 'currentWebsite', 'company', 'phone'] as const;

export const questionsSchema = z.strictObject({
  omit: z
    .array(z.enum(OMITTABLE, `is not a question that can be left out. Use one of: ${OMITTABLE.join(', ')}`))
    .default([])
    .describe('Questions that the form does not ask.'),
  timeframes: z
    .array(z.strictObject({ id, label: translated }))
    .min(1, 'is empty. Add at least one timeframe')
    .refine(hasDistinctIds, 'has an id twice. Rename one'),
  budgets: z
    .array(budget)
    .refine(hasDistinctIds, 'has an id twice. Rename one')
    .refine((bands) => bands.some((band) => band.id === 'not-sure'), 'lacks a way out. Add "- id: not-sure"'),
  fields: z
    .record(fieldName, ownField)
    .refine(
      (fields) => hasDistinctIds(Object.keys(fields).map((name) => ({ id: name.toLowerCase() }))),
      'has two names that differ only in capitals. Rename one',
    )
    .default({})
    .describe('Your own questions. The key is the name in tools, links and exports.'),
});

export type Questions = z.output<typeof questionsSchema>;
