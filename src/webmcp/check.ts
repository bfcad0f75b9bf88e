/** Checks a call against a zod schema, and words what is wrong so that a model can fix it. */
import { safeParse, type $ZodIssue, type $ZodType } from 'zod/v4/core';
import type { ToolError } from './results.ts';
import type { Checked } from './tool.ts';

const isBlank = (value: unknown): boolean => value === null || value === '';

/** Echoed input is shortened, so that an error stays small whatever was sent. */
const short = (value: unknown): string => String(value).slice(0, 60).toWellFormed();

function describeIssue(issue: $ZodIssue): string {
  if (issue.input === undefined || isBlank(issue.input)) return 'is required';
  switch (issue.code) {
    case 'invalid_value':
      return `cannot be "${short(typeof issue.input === 'object' ? 'an object' : issue.input)}"`;
    case 'invalid_type':
      return `must be of type ${issue.expected === 'int' ? 'integer' : issue.expected}`;
    case 'invalid_format':
      return issue.format === 'regex' ? `must match ${issue.pattern}` : `must have the format ${issue.format}`;
    case 'too_big':
    case 'too_small': {
      const [inclusive, exclusive, limit] =
        issue.code === 'too_big' ? ['at most', 'below', issue.maximum] : ['at least', 'above', issue.minimum];
      const unit = { string: 'characters', array: 'items' }[issue.origin as string];
      const bound = `${issue.inclusive === false ? exclusive : inclusive} ${limit}`;
      return unit ? `takes ${bound} ${unit}` : `must be ${bound}`;
    }
    default:
      return issue.code === 'custom' ? `is refused: ${issue.message.replace(/\.$/, '')}` : 'must be as the schema says';
  }
}

function errorAt([first = 'input', ...inner]: PropertyKey[], words: string, allowed?: string[]): ToolError {
  const field = short(first);
  const place = inner.map((part) => (typeof part === 'number' ? `[${part}]` : `.${short(part)}`)).join('');
  return { field, message: `${field}${place} ${words}.`, allowed };
}

function errorsOf(issue: $ZodIssue): ToolError[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => errorAt([...issue.path, key], 'is not a parameter of this tool'));
  }
  const allowed = issue.code === 'invalid_value' ? issue.values.map(String) : undefined;
  return [errorAt(issue.path, describeIssue(issue), allowed)];
}

/** Models send `null` or `""` for what they mean to leave out. Removes those that the schema has refused. */
function withoutRefusedBlanks(input: unknown, issues: $ZodIssue[]): unknown {
  const copy = structuredClone(input);
  const refused = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
  );
  for (const path of refused) {
    const parent = path.slice(0, -1).reduce((value, key) => Object(value)[key], copy) as Record<string, unknown>;
    const key = path.at(-1);
    if (typeof key === 'string' && isBlank(parent?.[key])) delete parent[key];
  }
  return copy;
}

export function checkInput<Input>(schema: $ZodType<Input>, input: unknown): Checked<Input> {
  let result = safeParse(schema, input);
  if (!result.success) {
    result = safeParse(schema, withoutRefusedBlanks(input, result.error.issues), { reportInput: true });
  }
  const { data, error } = result;
  return { values: data as Input, errors: error?.issues.flatMap(errorsOf) ?? [] };
}
