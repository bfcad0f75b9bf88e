/** Keeps the answers through a reload or a change of language, for this tab alone. Never the tick. */
import type { Answers, Field } from '../inquiry/answers.ts';
import type { Step } from '../inquiry/steps.ts';

export interface Draft {
  answers: Answers;
  step: Step;
  prefilled: Field[];
  /** Lets the receiver tell a second try from a second inquiry. */
  submissionId: string;
}

// Where storage is blocked or full, the form works without a draft.

export function loadDraft(key: string): Draft | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveDraft(key: string, draft: Draft | undefined): void {
  try {
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
    else sessionStorage.removeItem(key);
  } catch {
    return;
  }
}
