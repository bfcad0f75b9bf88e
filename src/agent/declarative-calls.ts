/** Sends the browser's own filling of the form down the same path as every other, and answers the waiting call. */
import type { LiveForm } from '../configurator/configurator.ts';
import { checkAnswers } from '../inquiry/rules.ts';

interface AgentSubmitEvent extends SubmitEvent {
  agentInvoked?: boolean;
  respondWith(result: Promise<object>): void;
}

const ACTIVE = ':tool-form-active';

export function handleDeclarativeCalls(form: LiveForm): void {
  const { element } = form;
  // Loaded when the call starts: by the time of the send, the connection may be gone.
  const wording = (): Promise<typeof import('./form-results.ts')> => import('./form-results.ts');

  /** A waiting call can only be answered from a submit event. This one never reaches the form's own listener. */
  function endCall(result: Promise<object>): void {
    const answer = (event: SubmitEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      (event as AgentSubmitEvent).respondWith(result);
    };
    element.addEventListener('submit', answer, { capture: true, once: true });
    element.requestSubmit();
  }

  function onActivated(event: Event): void {
    if ((event as Event & { toolName?: string }).toolName !== element.getAttribute('toolname')) return;
    const { values, problems } = checkAnswers(form.takeBackFill(), form.offer);
    // Chromium also fires the event for a fill that it has refused. A polyfill has neither that habit nor this selector.
    if (CSS.supports(`selector(${ACTIVE})`) && !document.querySelector(ACTIVE)) return;

    const words = wording();
    if (form.pendingSend()) return endCall(words.then(({ whileSending }) => whileSending()));
    if (problems.length > 0) return endCall(words.then(({ invalid }) => invalid(problems)));
    const filled = form.prefill(values);
    if (filled.leftAlone.length > 0) endCall(words.then(({ fillResult }) => fillResult(form, filled, values)));
  }

  // The browser fires the event on the model context, and polyfills on the window.
  for (const target of [document.modelContext, window]) target?.addEventListener?.('toolactivated', onActivated);

  element.addEventListener('submit', (event) => {
    if (!(event as AgentSubmitEvent).agentInvoked) return;
    const outcome = Promise.all([form.pendingSend(), wording()]);
    (event as AgentSubmitEvent).respondWith(outcome.then(([sent, { sendResult }]) => sendResult(form, sent)));
  });
}
