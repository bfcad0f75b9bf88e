/** Sends the browser's own filling of the form down the same path as every other, and answers the waiting call. */
import type { LiveForm } from '../configurator/inquiry-form.ts';
import { checkAnswers, choicesOf } from '../inquiry/rules.ts';
import { OUTCOME_HINTS } from './send-status.ts';

interface AgentSubmitEvent extends SubmitEvent {
  agentInvoked?: boolean;
  respondWith(result: Promise<object>): void;
}

export function handleDeclarativeCalls(form: LiveForm): void {
  /** A waiting call can only be answered from a submit event. This one never reaches the form's own listener. */
  function endCall(result: Promise<object>): void {
    const answer = (event: SubmitEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      (event as AgentSubmitEvent).respondWith(result);
    };
    form.element.addEventListener('submit', answer, { capture: true, once: true });
    form.element.requestSubmit();
  }

  // The event also fires for other tools, and for fills that the browser has refused.
  document.modelContext?.addEventListener?.('toolactivated', ({ toolName }) => {
    if (toolName !== form.element.getAttribute('toolname')) return;
    form.clearConsent();
    if (!form.element.matches(':tool-form-active')) return;

    const { values, problems } = checkAnswers(form.takeBackFill(), choicesOf(form.offer));
    if (form.pendingSend()) endCall(import('./errors.ts').then(({ failed, WHILE_SENDING }) => failed(WHILE_SENDING)));
    else if (problems.length === 0) form.prefill(values);
    else endCall(import('./errors.ts').then(({ invalid }) => invalid(problems)));
  });

  form.element.addEventListener('submit', (event) => {
    if (!(event as AgentSubmitEvent).agentInvoked) return;
    const sending = form.pendingSend();
    (event as AgentSubmitEvent).respondWith(
      sending?.then((outcome) => ({ ...outcome, hint: OUTCOME_HINTS[outcome.status] })) ??
        Promise.resolve({ status: 'incomplete', requiresUserConfirmation: true, hint: 'Nothing has been sent.' }),
    );
  });
}
