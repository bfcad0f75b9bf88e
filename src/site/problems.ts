/** Mistakes in `content/`, worded for the owner: the file, the field and the fix. */
import { UserError } from '../errors.ts';
import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';

export interface ContentProblem {
  /** Within `content/`. */
  file: string;
  field?: string;
  message: string;
}

export const describeProblem = ({ file, field, message }: ContentProblem): string =>
  `${file}: ${field ? `${field} ` : ''}${message}.`;

/** Up to this many mistakes of one kind are listed one by one. */
const MAX_LISTED_SINGLY = 4;
const MAX_PLACES = 20;

/** What differs between mistakes of one kind: quoted values, template code, parentheses and numbers. */
const SPECIFICS = /".*?"|\{[{%].*[%}]\}|\(.*\)|\d+/g;

/** The file, with the line or the quoted value if the field names one. */
function placeOf({ file, field = '' }: ContentProblem): string {
  const detail = /^line \d+|".*"/.exec(field)?.[0] ?? '';
  return `${file} ${detail}`.trim();
}

/** Collapses many mistakes of one kind into the first, whose message then lists where the others are. */
export function summarised(problems: ContentProblem[]): ContentProblem[] {
  const distinct = [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
  const kindOf = ({ field = '', message }: ContentProblem): string => `${field} ${message}`.replace(SPECIFICS, '');
  const kinds = Map.groupBy(distinct, kindOf);
  return distinct.flatMap((problem) => {
    const [first, ...others] = kinds.get(kindOf(problem)) ?? [];
    if (others.length < MAX_LISTED_SINGLY) return problem;
    if (problem !== first) return [];
    const places = [...new Set(others.map(placeOf))];
    const listed = [...places.slice(0, MAX_PLACES), ...(places.length > MAX_PLACES ? ['…'] : [])].join(', ');
    return { ...problem, message: `${problem.message}. The same goes for ${others.length} more, in: ${listed}` };
  });
}

export class ContentError extends UserError {
  readonly problems: ContentProblem[];

  constructor(problems: ContentProblem[]) {
    const lines = new Set(problems.map(describeProblem));
    const heading = `The content has ${lines.size} ${lines.size === 1 ? 'mistake' : 'mistakes'}:`;
    super([heading, ...summarised(problems).map((problem) => `content/${describeProblem(problem)}`)].join('\n  '));
    this.problems = problems;
  }
}

/** The one among `known` that `name` is likely a typo of. */
export function likelyMeant(name: string, known: string[]): string | undefined {
  const gap = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const [nearest] = known.toSorted((a, b) => gap(a) - gap(b));
  if (nearest === undefined) return undefined;
  // A short name gets only one edit, as two would turn `min` into `hint`. Swapped letters still get two.
  const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
  const isShort = name.length <= 3 && letters(name) !== letters(nearest);
  return gap(nearest) <= (isShort ? 1 : Math.max(2, name.length / 4)) ? nearest : undefined;
}

/** The fix for a name that is not among `known`. */
export function suggest(name: string, known: string[]): string {
  if (known.length === 0) return 'Remove it';
  const meant = likelyMeant(name, known);
  if (meant) return `Change it to "${meant}"`;
  return `Remove it, or use one of: ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : ''}`;
}

/** The fix for a link that lacks its scheme. */
export function schemeFor(href: string): string | undefined {
  if (/^[^/]+@/.test(href)) return 'If it is an email address, start it with mailto:';
  return /^[\w-]+(\.[\w-]+)+(\/|$)/.test(href) ? 'If it is another site, start it with https://' : undefined;
}

const SHAPES: Record<string, string> = {
  string: 'should be text. If it holds a colon or starts with [ or {, put it in quotes',
  array: 'should be a list. Write it like [one, two], or one item per line after "- "',
  object: 'should hold further fields. Put each on its own indented line, like "name: value"',
};

/** Words zod's issues. A message given in a schema wins over these. */
export const explainIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') {
    // Only here is the schema at hand, so its keys go into the message, where `knownKeys` reads them back.
    return Object.keys((issue.inst as z.ZodObject).shape).join(' ');
  }
  if (issue.code === 'invalid_union' && 'options' in issue) {
    return `is not one of the choices. Use one of: ${(issue.options as string[]).join(', ')}`;
  }
  if (issue.input === undefined) return 'is missing or empty. Add it';
  if (issue.code === 'invalid_type') return SHAPES[issue.expected] ?? SHAPES.object;
  if (issue.code === 'too_small') return `is too short. Give at least ${issue.minimum}`;
  if (issue.code === 'too_big') return `is too long. Give at most ${issue.maximum}`;
  return undefined;
};

const knownKeys = ({ message }: z.core.$ZodIssue): string[] => message.split(' ').filter(Boolean);

export function toProblems(file: string, issues: z.core.$ZodIssue[], parent: PropertyKey[] = []): ContentProblem[] {
  // For a misspelt field, zod reports an unknown key and a missing one. Only the unknown key is shown.
  const misspelt = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => fieldName([...issue.path, likelyMeant(key, knownKeys(issue)) ?? key]))
      : [],
  );
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        file,
        field: fieldName([...path, key]),
        message: `is not a known field. ${suggest(key, knownKeys(issue))}`,
      }));
    }
    if (issue.input === undefined && misspelt.includes(fieldName(issue.path))) return [];
    if (issue.code === 'invalid_key') return toProblems(file, issue.issues, path);
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      // Reports on the union's branch whose type the value has, as that is the one the owner meant.
      const isWrongType = (one: z.core.$ZodIssue): boolean => one.code === 'invalid_type' && one.path.length === 0;
      const meant = issue.errors.find((branch) => !branch.every(isWrongType));
      return toProblems(file, meant ?? issue.errors[0] ?? [], path);
    }
    return { file, field: fieldName(path), message: issue.message };
  });
}

export function fieldName(path: PropertyKey[]): string {
  return path
    .map((part) => (typeof part === 'number' ? `[${part + 1}]` : `.${String(part)}`))
    .join('')
    .replace(/^\./, '');
}
