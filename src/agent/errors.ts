/** Errors are results, in English, that tell the agent how to mend its call. */
import type { core } from 'zod/mini';
import { excerpt, type FieldError as ToolError, type Problem } from '../inquiry/problems.ts';
import { fit, fits } from './fit.ts';

const VISITOR_ONLY = ['consent', 'submit', 'send'];

function explain({ field, at = '', kind, value, limit, expected }: Problem): string {
  const name = field + at;
  if (kind === 'unknown' && VISITOR_ONLY.includes(name)) return 'Only the visitor can accept the notice and send.';
  if (kind === 'unknown' && name === 'scope') return 'Use update_project_scope for the scope.';
  return {
    missing: `${name} is required.`,
    email: 'Give an address like name@company.example.',
    tooLong: `${name} takes at most ${limit} characters.`,
    tooMany: `${name} takes at most ${limit} items in all.`,
    notAllowed: `"${value}" is not allowed for ${name}.`,
    duplicate: `"${value}" is already there.`,
    unknown: `${name} is not a parameter of this tool.`,
    leftOut: `"${value}" was left out.`,
    number: `${name} must be a number, without a unit.`,
    whole: `${name} must be a whole number.`,
    tooSmall: `${name} must be at least ${limit}.`,
    tooBig: `${name} must be at most ${limit}.`,
    date: `${name} must be a date like 2027-03-31.`,
    unreadable: `${name} must be ${expected ?? 'as the schema says'}.`,
  }[kind];
}

const toErrors = (problems: Problem[]): ToolError[] =>
  problems.map((problem) => ({ field: problem.field, message: explain(problem), allowed: problem.allowed }));

export function refuse(errors: ToolError[]): object {
  const cut = { truncated: true, hint: 'Mend these and call again to see the rest.' };
  const withFirst = (count: number): object => ({
    status: 'invalid',
    errors: errors.slice(0, count),
    ...(count < errors.length && cut),
  });
  const [first] = errors;
  if (!first?.allowed || fits(withFirst(1))) return fit(errors.length, withFirst);
  const { allowed } = first;
  return fit(allowed.length, (count) => ({
    status: 'invalid',
    errors: [{ ...first, allowed: allowed.slice(0, count) }],
    truncated: true,
    hint: "More is allowed: see the tool's schema, or get_inquiry_state for the scope.",
  }));
}

export const invalid = (problems: Problem[]): object => refuse(toErrors(problems));

export const failed = (message: string): object => refuse([{ field: 'tool', message }]);

/** Needs issues that were parsed with `reportInput`. */
export function problemsFrom(issues: core.$ZodIssue[]): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const locate = ([field = 'input', ...inner]: PropertyKey[]): Pick<Problem, 'field' | 'at'> => ({
      field: excerpt(String(field)),
      at: inner.map((part) => (typeof part === 'number' ? `[${part}]` : `.${excerpt(String(part))}`)).join(''),
    });
    const place = locate(issue.path);
    const value = excerpt(typeof issue.input === 'string' ? issue.input : typeof issue.input);

    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ ...locate([...issue.path, key]), kind: 'unknown' }));
    }
    if (issue.code === 'invalid_value') {
      return [{ ...place, kind: 'notAllowed', value, allowed: issue.values.map(String) }];
    }
    if (issue.code === 'too_big' && issue.origin !== 'number') {
      return [{ ...place, kind: issue.origin === 'array' ? 'tooMany' : 'tooLong', limit: Number(issue.maximum) }];
    }
    if (issue.input === undefined || issue.input === '') return [{ ...place, kind: 'missing' }];

    const expected =
      issue.code === 'too_big'
        ? `at most ${issue.maximum}`
        : issue.code === 'too_small'
          ? `at least ${issue.minimum}`
          : 'expected' in issue
            ? `of type ${issue.expected}`
            : undefined;
    return [{ ...place, kind: 'unreadable', expected }];
  });
}
