/** `content/inquiry.yaml` */
import { z } from 'zod';
import { dictionarySchema } from './dictionary.ts';
import { fieldsSchema, hasDistinctIds, inquiryField } from './fields.ts';
import { amount, id, translated } from './values.ts';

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

// Content of format 1 may have its own budgetAmount, which then takes the place of ours.
const BUILT_IN_NAMES = Object.keys(dictionarySchema.shape.inquiry.shape.fields.shape).filter(
  (name) => name !== 'budgetAmount',
);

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
  fields: fieldsSchema(inquiryField, BUILT_IN_NAMES)
    .default({})
    .describe('Your own questions. The key is the name in tools, links and exports.'),
});

export type Questions = z.output<typeof questionsSchema>;
