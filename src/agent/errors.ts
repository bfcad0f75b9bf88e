/** Errors are results, in English, that tell the agent how to mend its call. */
import type { Problem } from '../inquiry/problems.ts';
import { fit, fits } from './fit.ts';

export interface ToolError {
  field: string;
  message: string;
  allowed?: string[];
}

export const WHILE_SENDING =
  'The visitor is sending the inquiry. Nothing changed. Call get_inquiry_state for the outcome.';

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
