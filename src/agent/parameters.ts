/** The tools' parameters, and the form's fields as parameters. */
import * as z from 'zod/mini';
import type { Field } from '../inquiry/fields.ts';
import { excerpt } from '../inquiry/problems.ts';
import { maxLengthOf } from '../inquiry/values.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const LONGEST_DESCRIPTION = 150;

export const described = <Rule extends z.ZodMiniType>(rule: Rule, description: string): Rule =>
  rule.check(z.describe(description));

export const offset = z.optional(z.int().check(z.minimum(0)));

/** The owner's words, then as much of what follows from the field's settings as there is room for. */
export function parameterDescription({ description, services, required, type, min, max, whole }: Field): string {
  const limits = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`].filter(Boolean);
  const additions = [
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
export function parameterSchema(field: Field): Schema {
  const ids = field.options?.map(({ id }) => id) ?? [];
  const orEmpty = (schema: Schema): Schema => ({ anyOf: [schema, { type: 'string', enum: [''] }] });
  const schemas: Partial<Record<Field['type'], Schema>> = {
    number: orEmpty({ type: field.whole ? 'integer' : 'number', minimum: field.min, maximum: field.max }),
    date: orEmpty({ type: 'string', format: 'date' }),
    'yes-no': orEmpty({ type: 'boolean' }),
    choice: { type: 'string', enum: [...ids, ''] },
    choices: { type: 'array', items: { type: 'string', enum: ids } },
  };
  const schema = schemas[field.type] ?? { type: 'string', maxLength: maxLengthOf(field) };
  return { ...schema, description: parameterDescription(field) };
}
