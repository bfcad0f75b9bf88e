/** What the form needs to know about one way of delivering an inquiry. */
import { interpolate } from '../../site/format.ts';
import type { Questionnaire } from '../../site/types.ts';
import type { Answers } from '../answers.ts';
import { briefRows } from '../brief.ts';
import { contactOf } from '../contact.ts';
import type { FieldError } from '../problems.ts';
import type { Source } from '../source.ts';

/** How the form is marked up, which is also how it posts without JavaScript. */
export interface FormTarget {
  action: string;
  /** Hidden controls. */
  fields: Record<string, string>;
  attributes?: Record<string, string>;
  /** A control that people never see and bots fill. */
  trap?: { name: string; type: 'text' | 'checkbox' };
}

/** The addresses and words that a target is made from. */
export interface Destinations {
  /** A path, or an address if the receiver runs apart. */
  receiver: string;
  thanksUrl: string;
  email: string;
  questionnaire: Questionnaire;
}

export interface Submission {
  answers: Answers;
  questionnaire: Questionnaire;
  target: FormTarget;
  submissionId: string;
  /** Whether it follows a send with other answers that has, or may have, arrived. */
  isCorrection: boolean;
  /** What stands in the trap. */
  trap: string;
  source: Source;
  /** The visitor's files, each with its field's name. */
  files?: [field: string, File][];
}

export interface HttpReply {
  status: number;
  /** `undefined` unless the body is a JSON object. */
  json?: Record<string, unknown>;
  isHtml: boolean;
  /** Whether the host has taken the target's attributes off the form on the page. */
  formWasRewritten: boolean;
}

/** How a press of Send ends. `failed` is known not to have arrived; `unconfirmed` may have. */
export type Outcome =
  | { status: 'received'; reference?: string; filesNotStored?: boolean }
  | { status: 'invalid'; errors: FieldError[] }
  | { status: 'failed' | 'unconfirmed'; tooMany?: boolean }
  // With delivery by email, only the visitor knows more.
  | { status: 'draft-opened' };

export interface Adapter {
  /** A string is sent as JSON. */
  body(submission: Submission): string | URLSearchParams | FormData;
  /** Says `received` only on positive proof: a captcha or a fallback page answers 200 too. */
  outcome(reply: HttpReply): Outcome;
}

/** Only a refusal proves that nothing arrived. A gateway's error or a strange page may follow a delivery. */
export function failure({ status }: HttpReply, isRefusal = false): Outcome {
  return { status: isRefusal || (status >= 400 && status < 500) ? 'failed' : 'unconfirmed', tooMany: status === 429 };
}

export function subjectOf(answers: Answers, questionnaire: Questionnaire, isCorrection = false): string {
  const { text } = questionnaire;
  const { name } = contactOf(answers, questionnaire);
  return (isCorrection ? `${text.correction}: ` : '') + (name ? interpolate(text.subject, { name }) : text.title);
}

/**
 * Form services mail what they get, so they get labels. All of them take Reply-To from `email`.
 * They drop a post with a filled trap without a word, and autofill may have filled it, so its value stays behind.
 */
export function readableFields(submission: Submission): Record<string, string> {
  const { answers, questionnaire, target, isCorrection, source } = submission;
  const rows = briefRows(answers, questionnaire).map(({ field, value }) => [field, value] as const);
  return {
    ...target.fields,
    subject: subjectOf(answers, questionnaire, isCorrection),
    ...Object.fromEntries(rows),
    consent: 'yes',
    ...source,
  };
}
