/** `content/inquiry.yaml` */
import { z } from 'zod';
import { amount, id, translated } from './values.ts';

const hasDistinctIds = (options: { id: string }[]): boolean =>
  new Set(options.map((option) => option.id)).size === options.length;

const budget = z
  .strictObject({
    id,
    from: amount.optional(),
    to: amount.optional().describe('The estimate warns when it passes this figure.'),
    label: translated.optional().describe('Default: made from the figures.'),
  })
  .refine(({ from = 0, to = Infinity }) => from <= to, 'runs backwards. Make "from" the smaller figure')
  .refine(
    (band) => band.id === 'not-sure' || (band.from ?? band.to ?? band.label) !== undefined,
    'says nothing. Give it "from", "to" or a "label"',
  );

const OMITTABLE = ['additionalServices', 'timeframe', 'budget', 'currentWebsite', 'company', 'phone'] as const;

export const optionsSchema = z.strictObject({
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
});

export type Options = z.output<typeof optionsSchema>;
