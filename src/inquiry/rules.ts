/** The one set of rules behind the form, the tools, the link and the receiver. */
import * as z from 'zod/mini';
import type { Offer } from '../site/types.ts';
import {
  isField,
  isSame,
  NO_ANSWERS,
  NOT_SURE,
  PRIORITIES,
  REQUIRED_FIELDS,
  type Answers,
  type Field,
} from './answers.ts';
import { problemsFrom, type Problem } from './problems.ts';

export const LIMITS = { message: 10_000, line: 200, email: 254, website: 500, scopeItems: 50, scopeItem: 120 } as const;

/** The ids that may be chosen. */
export interface Choices {
  services: string[];
  timeframes: string[];
  budgets: string[];
  /** Fields that take no answer. */
  omitted: string[];
}

export function choicesOf({ services, timeframes, budgets, omitted }: Offer): Choices {
  const ids = (options: { id: string }[]): string[] => options.map(({ id }) => id);
  return { services: ids(services), timeframes: ids(timeframes), budgets: ids(budgets), omitted };
}

// Stock checks, the browser's included, refuse addresses such as info@müller.example.
const EMAIL =
  /^[^\s@<>()[\]\\,;:".]+(\.[^\s@<>()[\]\\,;:".]+)*@([\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+\p{L}[\p{L}\p{M}\p{N}-]+$/u;

function tidyText(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, '')
    .trim();
}

/** Without line breaks, no answer can start a mail header. */
const tidyLine = (text: string): string => tidyText(text).replace(/[\n\t]+/g, ' ');

const line = (limit: number): z.ZodMiniString => z.string().check(z.overwrite(tidyLine), z.maxLength(limit));

export const scopeItemRule = line(LIMITS.scopeItem).check(z.minLength(1));
export const priorityRule = z.enum(PRIORITIES);

export type FieldRules = { [Name in Field]: z.ZodMiniType<Answers[Name]> };

export function fieldRules({ services, timeframes, budgets }: Choices): FieldRules {
  const isEmail = (text: string): boolean => text === '' || text.length > LIMITS.email || EMAIL.test(text);
  return {
    primaryService: z.enum([...services, NOT_SURE]),
    additionalServices: z.array(z.enum(services)),
    timeframe: z.enum(timeframes),
    budget: z.enum(budgets),
    message: z.string().check(z.overwrite(tidyText), z.maxLength(LIMITS.message)),
    currentWebsite: line(LIMITS.website),
    scope: z
      .array(z.strictObject({ item: scopeItemRule, priority: priorityRule }))
      .check(z.maxLength(LIMITS.scopeItems)),
    name: line(LIMITS.line),
    email: line(LIMITS.email).check(z.refine(isEmail, 'email')),
    company: line(LIMITS.line),
    phone: line(LIMITS.line),
  };
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export interface Checked {
  /** The good ones among the given answers, tidied. */
  values: Partial<Answers>;
  problems: Problem[];
}

/** Checks the answers that are given. `null` counts as omitted; an empty string clears any field. */
export function checkAnswers(input: unknown, choices: Choices): Checked {
  if (!isRecord(input))
    return { values: {}, problems: [{ field: 'input', kind: 'unreadable', expected: 'an object' }] };
  const rules = fieldRules(choices);
  const values: Record<string, unknown> = {};
  const issues = Object.entries(input).flatMap(([field, value]): z.core.$ZodIssue[] => {
    const hasNoPlace = choices.omitted.includes(field) && ![null, '', []].some((blank) => isSame(blank, value ?? null));
    if (!isField(field) || hasNoPlace) return [{ code: 'unrecognized_keys', keys: [field], path: [], message: '' }];
    if (value === null || value === undefined) return [];
    const result = value === '' ? { data: NO_ANSWERS[field] } : z.safeParse(rules[field], value, { reportInput: true });
    if (result.data !== undefined) values[field] = result.data;
    // A long list of bad entries is one mistake to the reader, so the first few stand for it.
    const found = 'error' in result ? (result.error?.issues.slice(0, 3) ?? []) : [];
    return found.map((issue) => ({ ...issue, path: [field, ...issue.path] }));
  });
  return { values, problems: problemsFrom(issues) };
}

/** Checks a whole inquiry: its answers must be good, and the required ones there. */
export function checkInquiry(input: unknown, choices: Choices): Checked {
  const { values, problems } = checkAnswers(input, choices);
  if (!isRecord(input)) return { values, problems };
  const missing = REQUIRED_FIELDS.filter((field) => !values[field] && !problems.some((one) => one.field === field));
  return { values, problems: [...missing.map((field): Problem => ({ field, kind: 'missing' })), ...problems] };
}

/** The fields that keep these answers from being sent. */
export function openFields(answers: Answers, offer: Offer): Field[] {
  return [...new Set(checkInquiry(answers, choicesOf(offer)).problems.map(({ field }) => field as Field))];
}
