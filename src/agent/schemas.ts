/** The parts that the tools' schemas share, the form's fields among them. */
import * as z from 'zod/mini';
import { PRIORITIES } from '../inquiry/answers.ts';
import { hasManyOptions, type Field } from '../inquiry/fields.ts';
import { excerpt } from '../inquiry/problems.ts';
import { LIMITS, maxLengthOf } from '../inquiry/values.ts';
import type { Schema } from '../webmcp/listings.ts';

const LONGEST_DESCRIPTION = 150;

export const described = <Rule extends z.ZodMiniType>(rule: Rule, description: string): Rule =>
  rule.check(z.describe(description));

export const offset = z.optional(described(z.int().check(z.minimum(0)), "The last result's nextOffset"));

/** The owner's words, then as much of what follows from the field's settings as there is room for. */
export function parameterDescription(field: Field): string {
  const { description, services, required, type, min, max, whole } = field;
  const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(Boolean);
  const additions = [
    hasManyOptions(field) && 'Takes ids from get_services.',
    services && `${required ? 'Required' : 'Only'} for ${services.join(', ')}.`,
    type === 'number' && `${[whole ? 'A whole number' : 'A number', ...limits].join(', ')}.`,
  ];
  return additions.reduce<string>(
    (text, addition) => {
      const longer = `${text}${/[.?!]$/.test(text) ? '' : '.'} ${addition}`;
      return addition && longer.length <= LONGEST_DESCRIPTION ? longer : text;
    },
    description.length > LONGEST_DESCRIPTION ? excerpt(description, LONGEST_DESCRIPTION - 1) : description,
  );
}

/** What `readValue` takes for this field, the empty value that clears it included. */
function parameterSchema(field: Field, canClear: boolean): Schema {
  const ids = hasManyOptions(field) ? undefined : field.options?.map(({ id }) => id);
  const orEmpty = (schema: Schema): Schema => ({ anyOf: [schema, { type: 'string', enum: [''] }] });
  const schemas: Partial<Record<Field['type'], Schema>> = {
    number: orEmpty({ type: field.whole ? 'integer' : 'number', minimum: field.min, maximum: field.max }),
    date: orEmpty({ type: 'string', format: 'date' }),
    'yes-no': orEmpty({ type: 'boolean' }),
    choice: { type: 'string', enum: ids && canClear ? [...ids, ''] : ids },
    choices: { type: 'array', items: { type: 'string', enum: ids } },
  };
  const schema = schemas[field.type] ?? { type: 'string', maxLength: maxLengthOf(field) };
  return { ...schema, description: parameterDescription(field) };
}

/** The form's own rules check these, so the schema only describes them. */
export const fieldParameters = (fields: Field[], { canClear = true } = {}): Record<string, z.ZodMiniType> =>
  Object.fromEntries(
    fields.map((field) => [field.name, z.optional(z.any().check(z.meta(parameterSchema(field, canClear))))]),
  );

export const scopeItem = described(
  z.string().check(z.maxLength(LIMITS.scopeItem)),
  'A feature id, or free text, which has no price',
);
export const priority = z.enum(PRIORITIES);
export const newScopeItem = z.strictObject({ item: scopeItem, priority: z.optional(priority) });

// Output schemas name what an agent would act on, not every field.

export const text = z.string();
export const texts = z.array(text);
export const range = z.array(z.number());
export const nextOffset = z.int();

export const estimate = described(z.nullable(z.object({})), 'price, monthly and weeks, each as [from, to]');
