/** The parts that the tools' schemas share, the form's fields among them. */
import * as z from 'zod/mini';
import { PRIORITIES } from '../inquiry/answers.ts';
import { hasManyOptions, type Field } from '../inquiry/fields.ts';
import type { Questionnaire } from '../site/types.ts';
import type { Schema } from '../webmcp/listings.ts';
import { describeField, idsNote, parameterDescription } from './field-descriptions.ts';

export const described = <Rule extends z.ZodMiniType>(rule: Rule, description: string): Rule =>
  rule.check(z.describe(description));

export const offset = z.optional(described(z.int().check(z.minimum(0)), 'nextOffset'));

/** What the form's rules take for this field. With `canClear`, that includes the empty string. */
function valueSchema(field: Field, { canClear }: { canClear: boolean }): Schema {
  const ids = hasManyOptions(field) ? undefined : field.options?.map(({ id }) => id);
  const orBlank = (schema: Schema): Schema => (canClear ? { anyOf: [schema, { const: '' }] } : schema);
  switch (field.type) {
    case 'number':
      return orBlank({ type: field.whole ? 'integer' : 'number', minimum: field.min, maximum: field.max });
    case 'date':
      return orBlank({ type: 'string', format: 'date' });
    case 'yes-no':
      return orBlank({ type: 'boolean' });
    case 'choices':
      // The ids of the services stand just above, at the main one.
      return { type: 'array', items: { type: 'string', enum: field.isOwn ? ids : undefined } };
    default:
      return { type: 'string', enum: ids && canClear ? [...ids, ''] : ids };
  }
}

/** The parameter of a tool that fills the form. */
export function formParameter(field: Field, questionnaire: Questionnaire): Schema {
  const schema = valueSchema(field, { canClear: true });
  if (field.name !== 'budget') return { ...schema, description: parameterDescription(field, questionnaire) };
  return { anyOf: [{ type: 'number' }, schema], description: `Amount in ${questionnaire.currency}, or a band` };
}

/** The parameter of a tool that only calculates. It has nothing to clear, and its result names what did not apply. */
export function estimateParameter(field: Field, { currency }: Questionnaire): Schema {
  if (field.name === 'budget') return { type: 'number', description: `Amount in ${currency}` };
  return { ...valueSchema(field, { canClear: false }), description: describeField(field, idsNote(field)) };
}

export const priority = z.enum(PRIORITIES);

const scopeItem = z.strictObject({ item: z.string(), priority: z.optional(priority) });

export const scopeItems = z.optional(
  described(
    z.array(scopeItem),
    'Feature ids, which bring their service, or unpriced wishes. Default: must; later is not priced',
  ),
);

/**
 * The form's fields as a tool's parameters. The form's own rules check them, so these only describe.
 * The amount needs none of its own, as `budget` takes it.
 */
export function fieldParameters(fields: Field[], schemaOf: (field: Field) => Schema): z.ZodMiniType {
  const parameterOf = (field: Field): z.ZodMiniType =>
    field.type === 'scope' ? scopeItems : z.optional(z.any().check(z.meta(schemaOf(field))));
  const listed = fields.filter(({ type }) => type !== 'amount');
  return z.strictObject(Object.fromEntries(listed.map((field) => [field.name, parameterOf(field)])));
}

// Output schemas name what an agent would act on, not every field.

export const text = z.string();
export const texts = z.array(text);
export const range = z.array(z.number());
export const nextOffset = z.int();

export const estimate = described(
  z.nullable(z.object({ budgetFit: z.enum(['within', 'partly', 'over']) })),
  'price, monthly and weeks, each as [from, to]',
);
