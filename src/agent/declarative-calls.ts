/** Sends the browser's own filling of the form down the same path as every other, and answers the waiting call. */
import type { LiveForm } from '../configurator/configurator.ts';
import { isSame } from '../inquiry/answers.ts';
import { checkAnswers } from '../inquiry/rules.ts';

interface AgentSubmitEvent extends SubmitEvent {
  agentInvoked?: boolean;
  respondWith(result: Promise<object>): void;
}

const REPLACED = {
  status: 'replaced',
  hint: 'A later call has taken the place of this one. get_inquiry_state tells how the form stands.',
};

export function handleDeclarativeCalls(form: LiveForm): void {
  const { element, isCallWaiting } = form;
  // Loaded when the call starts: by the time of the send, the connection may be gone.
  const wording = (): Promise<typeof import('./form-results.ts')> => import('./form-results.ts');
  /** Whether the call that waits has had its values shown. */
  let isShown = false;

  /** A waiting call can only be answered from a submit event. This one never reaches the form's own listener. */
  function endCall(result: Promise<object>): void {
    const answer = (event: SubmitEvent): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      (event as AgentSubmitEvent).respondWith(result);
    };
    isShown = false;
    element.addEventListener('submit', answer, { capture: true, once: true });
    element.requestSubmit();
  }

  function onActivated(event: Event): void {
    if ((event as Event & { toolName?: string }).toolName !== element.getAttribute('toolname')) return;
    const given = form.takeBackFill();
    // Chromium also fires the event for a call that it has refused, which leaves an earlier one waiting.
    const isRefused = isCallWaiting() === false || (isCallWaiting() && isShown && isSame(given, {}));
    if (isRefused) return;

    const words = wording();
    const { values, problems } = checkAnswers(given, form.offer);
    if (form.pendingSend()) return endCall(words.then(({ whileSending }) => whileSending()));
    if (problems.length > 0) return endCall(words.then(({ invalid }) => invalid(problems)));
    const filled = form.prefill(values);
    isShown = true;
    if (filled.leftAlone.length > 0) endCall(words.then(({ fillResult }) => fillResult(form, filled, values)));
  }

  // The browser fires the event on the model context, and polyfills on the window.
  for (const target of [document.modelContext, window]) target?.addEventListener?.('toolactivated', onActivated);
  document.modelContext?.addEventListener?.('toolcancel', () => (isShown &&= isCallWaiting() === true));

  // Chromium forgets a waiting call once a second one has filled the form, so the first is answered during that fill.
  // The answer has to be ready at once: a later one would go to the second call.
  let clicked: EventTarget | null = null;
  element.addEventListener('click', ({ target }) => (clicked = target));
  element.addEventListener('input', (event) => {
    const control = event.target as HTMLElement;
    const isVisitors = event instanceof InputEvent || control === clicked || control.matches(':autofill');
    clicked = null;
    if (event.isTrusted && !isVisitors && isCallWaiting()) endCall(Promise.resolve(REPLACED));
  });

  element.addEventListener('submit', (event) => {
    if (!(event as AgentSubmitEvent).agentInvoked) return;
    isShown = false;
    const outcome = Promise.all([form.pendingSend(), wording()]);
    (event as AgentSubmitEvent).respondWith(outcome.then(([sent, { sendResult }]) => sendResult(form, sent)));
  });
}
