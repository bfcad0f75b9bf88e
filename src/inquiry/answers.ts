/** The answers to the form's fields. Consent is no answer: nothing that handles answers can set it. */
import type { Questionnaire, PricedService } from '../site/types.ts';
import { BUILT_IN_TYPES, fieldsOf, type Field } from './fields.ts';

export const PRIORITIES = ['must', 'nice', 'later'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface ScopeItem {
  /** A feature's id, or free text. */
  item: string;
  priority: Priority;
  /** A feature's name, if the visitor has changed it. */
  label?: string;
}

/** An empty string or list is an answer not given. */
export type Value = string | number | boolean | string[] | ScopeItem[];

/** By field name. Those named here mean something to the code. */
export interface Answers {
  primaryService?: string;
  additionalServices?: string[];
  budget?: string;
  scope?: ScopeItem[];
  name?: string;
  email?: string;
  [field: string]: Value | undefined;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

export const isList = ({ type }: Pick<Field, 'type'>): boolean => type === 'choices' || type === 'scope';

export const blankOf = (field: Pick<Field, 'type'>): Value => (isList(field) ? [] : '');

/** Every built-in field, blank where it has no answer, and then the owner's. */
export function withBlanks(answers: Answers): Answers {
  return { ...Object.fromEntries([...BUILT_IN_TYPES].map(([name, type]) => [name, blankOf({ type })])), ...answers };
}

const chosenIds = ({ primaryService, additionalServices }: Answers): unknown[] =>
  [primaryService, additionalServices].flat();

export function chosenServices(answers: Answers, questionnaire: Questionnaire): PricedService[] {
  return [...new Set(chosenIds(answers))].flatMap(
    (id) => questionnaire.services.find((service) => service.id === id) ?? [],
  );
}

export const isAsked = ({ services }: Field, answers: Answers): boolean =>
  !services || services.some((id) => chosenIds(answers).includes(id));

/** What is sent: the given answers to the questions that apply, in the form's order. */
export function applicable(answers: Answers, questionnaire: Questionnaire): Answers {
  const additionalServices = answers.additionalServices?.filter((id) => id !== answers.primaryService);
  const tidied: Answers = { ...answers, additionalServices };
  const given = fieldsOf(questionnaire).filter((field) => isAsked(field, answers) && !isBlank(tidied[field.name]));
  return Object.fromEntries(given.map(({ name }) => [name, tidied[name]]));
}
