/** Keeps the answers through a reload or a change of language, for this tab alone. Never the tick. */
import type { Answers } from '../inquiry/answers.ts';
import type { PrefillMemory } from './prefills.ts';
import type { Screen } from './screens.ts';
import type { Sender } from './sender.ts';

export interface Draft {
  answers: Answers;
  screen: Screen;
  prefills: PrefillMemory;
  sending: Pick<Sender, 'submissionId' | 'last'>;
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
