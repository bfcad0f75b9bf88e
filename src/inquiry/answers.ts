/** The inquiry's fields. One set of names serves the form, the tools, the link and the receiver. */

export const PRIORITIES = ['must', 'nice', 'later'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface ScopeItem {
  /** A feature's id, or free text. */
  item: string;
  priority: Priority;
}

/** An empty string or list is an answer not given. Consent is no answer: nothing that handles answers can set it. */
export interface Answers {
  primaryService: string;
  additionalServices: string[];
  timeframe: string;
  budget: string;
  message: string;
  currentWebsite: string;
  scope: ScopeItem[];
  name: string;
  email: string;
  company: string;
  phone: string;
}

export type Field = keyof Answers;

export const NO_ANSWERS: Readonly<Answers> = {
  primaryService: '',
  additionalServices: [],
  timeframe: '',
  budget: '',
  message: '',
  currentWebsite: '',
  scope: [],
  name: '',
  email: '',
  company: '',
  phone: '',
};

/** In the order of the form. */
export const FIELDS = Object.keys(NO_ANSWERS) as Field[];
export const REQUIRED_FIELDS = ['primaryService', 'name', 'email'] as const;
export const NOT_SURE = 'not-sure';

/** A control that people never see. Bots fill it, but so does autofill: it only flags an inquiry. */
export const TRAP_FIELD = 'fax';

export const isField = (name: string): name is Field => Object.hasOwn(NO_ANSWERS, name);

export const isRequired = (field: Field): boolean => REQUIRED_FIELDS.some((name) => name === field);

export const askedFields = ({ omitted }: { omitted: string[] }): Field[] =>
  FIELDS.filter((field) => !omitted.includes(field));

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const changedFields = (before: Answers, after: Answers): Field[] =>
  FIELDS.filter((field) => !isSame(before[field], after[field]));

export function pickAnswers(answers: Answers, fields: Field[]): Partial<Answers> {
  return Object.fromEntries(fields.map((field) => [field, answers[field]]));
}

/** What is omitted keeps its value. The main service is never also an additional one. */
export function mergeAnswers(answers: Answers, changes: Partial<Answers>): Answers {
  const merged = { ...answers, ...changes };
  const additionalServices = [...new Set(merged.additionalServices)].filter((id) => id !== merged.primaryService);
  return { ...merged, additionalServices };
}
