/** Tells an agent what has become of the visitor's sending, so that it neither doubts nor repeats an inquiry. */
import type { FormState, SendOutcome } from '../configurator/inquiry-form.ts';

export const OUTCOME_HINTS: Record<SendOutcome['status'], string> = {
  received: 'The visitor has sent the inquiry, and it has arrived.',
  invalid: 'The inquiry was refused. The visitor sees why.',
  failed: 'Sending failed. The answers are kept, and the visitor can try again.',
  'draft-opened': "A draft opened in the visitor's mail program. This site has sent nothing.",
};

/** For answers that are on screen and not sent. */
export function unsentHint({ lastSend }: FormState): string {
  if (!lastSend) return 'Nothing has been sent.';
  if (lastSend.status !== 'received') return OUTCOME_HINTS[lastSend.status];
  const reference = lastSend.reference ? ` as ${lastSend.reference}` : '';
  return `An earlier inquiry has arrived${reference}. What is on screen is not sent, and would be a further inquiry.`;
}
