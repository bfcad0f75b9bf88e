/** What can be wrong with an answer, before anyone puts it into words. */
import type { core } from 'zod/mini';
import { say } from '../site/format.ts';
import type { Offer } from '../site/types.ts';

export interface Problem {
  field: string;
  kind: 'missing' | 'email' | 'tooLong' | 'tooMany' | 'notAllowed' | 'duplicate' | 'unknown' | 'unreadable';
  /** Where inside the field: `[2].priority`. */
  at?: string;
  value?: string;
  limit?: number;
  allowed?: string[];
  expected?: string;
}

/** Echoed input is shortened, so that a reply stays small whatever was sent. */
export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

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
    if (issue.code === 'custom') return [{ ...place, kind: issue.message as Problem['kind'] }];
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

/** The problem as the visitor reads it, in the page's language. */
export function problemText({ field, kind, value = '', limit = 0 }: Problem, { text, locale }: Offer): string {
  const own = (strings: Record<string, string>): string | undefined =>
    Object.hasOwn(strings, field) ? strings[field] : undefined;
  const template = kind === 'missing' ? (own(text.missing) ?? text.problems.unreadable) : text.problems[kind];
  return say(template, { field: own(text.fields) ?? field, value, limit: limit.toLocaleString(locale) });
}
