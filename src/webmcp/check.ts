/** Checks a call against a zod schema, and words what is wrong so that a model can mend it. */
import { safeParse, type $ZodIssue, type $ZodType } from 'zod/v4/core';
import type { ToolError } from './results.ts';
import type { Checked } from './tool.ts';

const isBlank = (value: unknown): boolean => value === null || value === '';

/** Echoed input is shortened, so that an error stays small whatever was sent. */
const short = (value: unknown): string => String(value).slice(0, 60).toWellFormed();

function demand(issue: $ZodIssue): string {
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

const errorsOf = (issue: $ZodIssue): ToolError[] =>
  issue.code === 'unrecognized_keys'
    ? issue.keys.map((key) => errorAt([...issue.path, key], 'is not a parameter of this tool'))
    : [errorAt(issue.path, demand(issue), issue.code === 'invalid_value' ? issue.values.map(String) : undefined)];

/** Models send `null` or `""` for what they mean to leave out. Where the schema takes neither, it is left out. */
function withoutRefusedBlanks(input: unknown, issues: $ZodIssue[]): unknown {
  const copy = structuredClone(input);
  const refused = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
  );
  for (const path of refused) {
    const owner = path.slice(0, -1).reduce((value, key) => Object(value)[key], copy) as Record<string, unknown>;
    const key = path.at(-1);
    if (typeof key === 'string' && isBlank(owner?.[key])) delete owner[key];
  }
  return copy;
}

export function checkInput<Input>(schema: $ZodType<Input>, input: unknown): Checked<Input> {
  const first = safeParse(schema, input);
  const { data, error } = first.success
    ? first
    : safeParse(schema, withoutRefusedBlanks(input, first.error.issues), { reportInput: true });
  return { values: data as Input, errors: error?.issues.flatMap(errorsOf) ?? [] };
}
