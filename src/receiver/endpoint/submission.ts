/** From what was posted to an inquiry, by the rules that the form and the tools use. */
import { mergeAnswers, NO_ANSWERS, TRAP_FIELD } from '../../inquiry/answers.ts';
import { briefRows } from '../../inquiry/brief.ts';
import { subjectOf } from '../../inquiry/delivery/adapter.ts';
import { problemText, type Problem } from '../../inquiry/problems.ts';
import { checkInquiry, choicesOf, isRecord, LIMITS, type Choices } from '../../inquiry/rules.ts';
import { tidyScope } from '../../inquiry/scope.ts';
import type { Offer } from '../../site/types.ts';
import type { Inquiry } from '../store/inquiries.ts';

export interface FieldError {
  field: string;
  message: string;
  allowed?: string[];
}

export interface Submission {
  inquiry: Inquiry;
  submissionId?: string;
}

/** Keeps the reply small, however many unknown keys were sent. */
const MAX_ERRORS = 40;

const CHOICES_OF_FIELD: Record<string, keyof Choices> = {
  primaryService: 'services',
  additionalServices: 'services',
  timeframe: 'timeframes',
  budget: 'budgets',
};

function textProblems(field: string, value: unknown): Problem[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== 'string') return [{ field, kind: 'unreadable' }];
  return value.length > LIMITS.line ? [{ field, kind: 'tooLong', limit: LIMITS.line }] : [];
}

/** Retired ids are accepted, but never suggested. */
function toError(problem: Problem, offer: Offer, widened: Offer): FieldError {
  const kind = problem.allowed && CHOICES_OF_FIELD[problem.field];
  const isRetired = (id: string): boolean =>
    !!kind && choicesOf(widened)[kind].includes(id) && !choicesOf(offer)[kind].includes(id);
  const allowed = problem.allowed?.filter((id) => !isRetired(id));
  return { field: problem.field, message: problemText(problem, offer), allowed };
}

/** `widened` is the offer with everything that it ever had. */
export function checkSubmission(input: unknown, offer: Offer, widened: Offer): Submission | { errors: FieldError[] } {
  const { language, consent, submissionId, [TRAP_FIELD]: trap, ...given } = isRecord(input) ? input : {};
  const { values, problems } = checkInquiry(isRecord(input) ? given : input, choicesOf(widened));
  const all: Problem[] = [
    ...problems.slice(0, MAX_ERRORS),
    ...textProblems('language', language),
    ...textProblems('submissionId', submissionId),
    ...(consent === 'yes' || consent === true ? [] : [{ field: 'consent', kind: 'missing' } as const]),
  ];
  if (all.length > 0) return { errors: all.map((problem) => toError(problem, offer, widened)) };

  const answers = mergeAnswers(NO_ANSWERS, values);
  return {
    submissionId: submissionId ? String(submissionId) : undefined,
    inquiry: {
      answers,
      language: offer.language,
      suspectedSpam: Boolean(trap),
      subject: subjectOf(answers, widened),
      // A feature that was typed by name, or listed twice, is priced once.
      brief: briefRows({ ...answers, scope: tidyScope(answers.scope, widened) }, widened),
    },
  };
}
