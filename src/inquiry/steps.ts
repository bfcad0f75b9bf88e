import type { Field } from './answers.ts';

const STEP_FIELDS = {
  service: ['primaryService', 'additionalServices'],
  project: ['timeframe', 'budget', 'message', 'currentWebsite', 'scope'],
  contact: ['name', 'email', 'company', 'phone'],
  review: [],
} satisfies Record<string, Field[]>;

export type Step = keyof typeof STEP_FIELDS;

export const STEPS = Object.keys(STEP_FIELDS) as Step[];

/** The first step that holds one of these fields; the review if none does. */
export function firstStepWith(fields: string[]): Step {
  return STEPS.find((step) => STEP_FIELDS[step].some((field) => fields.includes(field))) ?? 'review';
}
