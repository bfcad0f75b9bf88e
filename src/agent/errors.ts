/** What the form's rules find wrong, in English, so that the agent can fix its call. */
import type { Problem } from '../inquiry/problems.ts';
import { refuse, type ToolError } from '../webmcp/results.ts';

const AN_AMOUNT = "one amount in the site's currency, written as a number such as 20000";
const VISITOR_ONLY = ['consent', 'submit', 'send'];

function explain({ field, at = '', kind, value, limit, expected }: Problem): string {
  const name = field + at;
  if (kind === 'unknown' && VISITOR_ONLY.includes(name)) return 'Only the visitor can accept the notice and send.';
  if (kind === 'notAllowed' && name === 'budget') return `budget must be ${AN_AMOUNT}, or the id of a band.`;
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
    amount: `${name} must be ${AN_AMOUNT}.`,
    date: `${name} must be a date like 2027-03-31.`,
    unreadable: `${name} must be ${expected ?? 'as the schema says'}.`,
  }[kind];
}

export const toErrors = (problems: Problem[]): ToolError[] =>
  problems.map((problem) => ({ field: problem.field, message: explain(problem), allowed: problem.allowed }));

export const invalid = (problems: Problem[]): object => refuse(toErrors(problems));
