/** All that the tools can do with the form. There is no way here to tick the box or to send. */
import type { Answers } from '../inquiry/answers.ts';
import type { Outcome } from '../inquiry/delivery/adapter.ts';
import type { Step } from '../inquiry/steps.ts';
import type { Offer } from '../site/types.ts';

export interface LastSend {
  status: SendOutcome['status'];
  reference?: string;
}

export interface FormState {
  phase: Step | 'sending' | 'sent';
  /** As they stand on screen, so not yet checked. */
  answers: Answers;
  reference?: string;
  /** How the visitor's latest press of Send ended, even if they have moved on since. */
  lastSend?: LastSend;
}

export interface InquiryForm {
  readonly offer: Offer;
  state(): FormState;
  /** Shows checked answers, marks them, clears the tick, and goes to the step that needs the visitor next. */
  prefill(changes: Partial<Answers>): void;
  downloadBrief(): void;
}

/** With delivery by email, pressing Send only opens a draft. */
export type SendOutcome = Outcome | { status: 'draft-opened' };

/** The form on a page, as registration and the declarative tool need it. */
export interface LiveForm extends InquiryForm {
  readonly element: HTMLFormElement;
  /** Calls the listener now, and after every change. */
  watch(listener: (isComplete: boolean) => void): void;
  /** Reverts what the browser has just written into the controls, and returns it. */
  takeBackFill(): Partial<Answers>;
  clearConsent(): void;
  /** The outcome of the visitor's send, while one is under way. */
  pendingSend(): Promise<SendOutcome> | undefined;
}
