/** The inquiry form in the browser: turns the page's events into the draft's, and shows the draft after each. */
import { isSame, type Answers } from '../inquiry/answers.ts';
import { BRIEF_FILENAME, briefMarkdown } from '../inquiry/brief.ts';
import type { Outcome } from '../inquiry/delivery/adapter.ts';
import {
  answersOf,
  EMPTY_DRAFT,
  filledBy,
  isCorrection,
  isSending,
  openFields,
  toSaved,
  type Draft,
} from '../inquiry/draft/draft.ts';
import { apply, type DraftEvent } from '../inquiry/draft/events.ts';
import { formOn, type DraftStore, type InquiryForm } from '../inquiry/form.ts';
import { readLink } from '../inquiry/link.ts';
import { arrivalAt, type Source } from '../inquiry/source.ts';
import { listenToBoard, showBoard } from './board.ts';
import { enableCalendars } from './calendar.ts';
import { controlsOf, isOption } from './controls.ts';
import { deliver } from './delivery.ts';
import { download, ignoreStrayDoubleClicks, onClick, part } from './dom.ts';
import { moveFocus } from './focus.ts';
import { showMarks } from './marks.ts';
import type { Setup } from './setup.ts';
import { isCallWaiting } from './stand-ins.ts';
import { loadDraft, saveDraft } from './storage.ts';
import { watchTyping } from './typing.ts';
import { showDraft } from './view.ts';

/** The form on a page, as registration and the declarative tool need it. */
export interface LiveForm extends InquiryForm {
  readonly element: HTMLFormElement;
  /** Calls the listener now, and after every change. */
  watch(listener: (isComplete: boolean) => void): void;
  /** Reverts what the browser has just written into the controls, and returns what it was. */
  takeBackFill(): Answers;
  isCallWaiting: typeof isCallWaiting;
  /** The outcome of the visitor's send, while one is under way. */
  pendingSend(): Promise<Outcome> | undefined;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
const newSubmit = (): DraftEvent => ({ type: 'submit', freshId: crypto.getRandomValues(new Uint32Array(4)).join('-') });

/**
 * Each step has an entry in the history, so that Back leads to the step before, which is shown from its top.
 * The entry that the visitor is on keeps its place on the page, for when they come back from another.
 */
function recordStep(step: Draft['step'], entry: 'pushState' | 'replaceState'): void {
  if (history.state?.step === step) return;
  if (entry === 'pushState') history.scrollRestoration = 'manual';
  history[entry]({ step }, '');
  history.scrollRestoration = 'auto';
}

export function startConfigurator(root: HTMLElement): LiveForm {
  const setup = JSON.parse(part(root, 'setup').textContent) as Setup;
  const { questionnaire, target, base, detours } = setup;
  const draftKey = `inquiry:${base}`;
  const form = root.querySelector('form')!;
  const board = part<HTMLDetailsElement>(root, 'board');
  const controls = controlsOf(root, setup);
  const typingIn = watchTyping(root);
  const watchers: (() => void)[] = [];
  const arrival = (): Source => arrivalAt(new URL(location.href), document.referrer, base, detours);
  let draft: Draft = EMPTY_DRAFT;
  let sending: Promise<Outcome> | undefined;

  function commit(event: DraftEvent, entry: 'pushState' | 'replaceState' = 'pushState'): void {
    const before = draft;
    draft = apply(before, event, questionnaire);
    saveDraft(draftKey, toSaved(draft, questionnaire));
    recordStep(draft.step, draft.step === before.step ? 'replaceState' : entry);
    showDraft(root, controls, draft, setup);
    showBoard(board, draft, before, setup);
    showMarks(root, draft, setup);
    moveFocus(root, event, before, draft, questionnaire);
    for (const watcher of watchers) watcher();
    if (draft.sends.length > before.sends.length && isSending(draft)) sending = send();
  }

  /** What the controls hold beyond the draft is the visitor's, autofill included. */
  function catchUp(): Draft {
    const values = controls.edited();
    if (!isSame(values, {}) || controls.consentBox.checked !== draft.consent) commit({ type: 'answer', values });
    return (draft = apply(draft, { type: 'focus', slot: typingIn() }, questionnaire));
  }

  function dispatch(event: DraftEvent, entry?: 'replaceState'): void {
    catchUp();
    commit(event, entry);
  }

  async function send(): Promise<Outcome> {
    const index = draft.sends.length - 1;
    const { answers = {}, submissionId } = draft.sends[index]!;
    const submission = {
      answers,
      questionnaire,
      target,
      submissionId,
      isCorrection: isCorrection(draft, questionnaire),
      trap: controls.trap(),
      source: { filledBy: filledBy(draft), ...arrival() },
    };
    const outcome = await deliver(submission, setup, form);
    dispatch({ type: 'reply', send: index, outcome });
    return outcome;
  }

  function followLink(): void {
    const link = readLink(new URL(location.href), questionnaire);
    if (!link) return;
    history.replaceState(history.state, '', link.cleanUrl);
    dispatch({ type: 'link', link }, 'replaceState');
  }

  const open = (step?: Draft['step']): void =>
    commit({ type: 'open', saved: loadDraft(draftKey) ?? draft, step }, 'replaceState');
  const store: DraftStore = { read: catchUp, dispatch };
  const downloadBrief = (): void =>
    download(
      BRIEF_FILENAME,
      briefMarkdown(answersOf(catchUp(), questionnaire), questionnaire, setup.agency, new Date()),
    );

  // A declarative call fires `input` too, and names itself only afterwards, in the same task.
  // So only a key or a click counts at once, and anything else once no call has claimed it.
  form.addEventListener('input', (event) => ((event as InputEvent).inputType ? catchUp() : setTimeout(catchUp)));
  form.addEventListener('click', ({ isTrusted }) => isTrusted && catchUp());
  controls.consentBox.addEventListener('click', (event) => {
    if (event.isTrusted) commit({ type: 'tick', isTicked: controls.consentBox.checked });
    else event.preventDefault();
  });

  form.noValidate = true;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    dispatch(newSubmit());
  });
  // Enter in a field clicks this button too. Stopping the click, not the submit, lets a declarative call wait on.
  part(root, 'send').addEventListener('click', (event) => {
    event.preventDefault();
    // Submitted from script, every listener runs before a polyfill looks for the call's answer.
    if (apply(catchUp(), newSubmit(), questionnaire).sends.length > draft.sends.length) form.requestSubmit();
    else dispatch(newSubmit());
  });

  // The options of a choice belong to no form, so the browser does not do this for them.
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !isOption(event.target as HTMLInputElement) || draft.step === 'review') return;
    event.preventDefault();
    dispatch({ type: 'continue' });
  });

  ignoreStrayDoubleClicks();
  enableCalendars(root, store, questionnaire.locale);
  listenToBoard(board, store, questionnaire);
  onClick(root, 'continue', () => dispatch({ type: 'continue' }));
  onClick(root, 'go', (step) => dispatch({ type: 'go', step: step as Draft['step'] }));
  onClick(root, 'again', () => dispatch({ type: 'startAnother' }));
  onClick(root, 'change', (field) => dispatch({ type: 'change', field }));
  onClick(root, 'undo', () => dispatch({ type: 'undo' }));
  onClick(root, 'restore', (version) => {
    const [slot = '', index] = version.split(' ');
    dispatch({ type: 'restore', slot, index: Number(index) });
  });
  onClick(root, 'download', downloadBrief);
  onClick(root, 'copy', async () => {
    const box = part<HTMLTextAreaElement>(root, 'mail-text');
    // Where the clipboard is closed to pages, the text is at least selected.
    box.select();
    await navigator.clipboard.writeText(box.value);
    part(root, 'copied').textContent = questionnaire.text.status.copied;
  });

  addEventListener('popstate', ({ state }) => {
    if (state?.step) dispatch({ type: 'go', step: state.step }, 'replaceState');
    // Only once the browser is done with this move.
    setTimeout(() => (history.scrollRestoration = 'auto'));
  });
  addEventListener('hashchange', followLink);

  // On Back, browsers put the controls back as they were left, tick included. The draft knows better.
  const [{ type: cameBy = 'navigate' } = {}] = performance.getEntriesByType(
    'navigation',
  ) as PerformanceNavigationTiming[];
  addEventListener(
    'pageshow',
    ({ persisted }) => (persisted || cameBy === 'back_forward') && open(history.state?.step),
  );

  // On a slow connection the visitor has answered before this script ran, and later than any link or draft.
  const early = cameBy === 'back_forward' ? {} : controls.edited();
  open(cameBy === 'navigate' ? undefined : history.state?.step);
  followLink();
  if (!isSame(early, {})) commit({ type: 'answer', values: early });

  return {
    ...formOn(store, questionnaire, downloadBrief),
    element: form,
    isCallWaiting,
    pendingSend: () => (isSending(draft) ? sending : undefined),
    watch(listener) {
      const report = (): void => listener(openFields(draft, questionnaire).length === 0);
      watchers.push(report);
      report();
    },
    takeBackFill() {
      const values = controls.edited();
      commit({ type: 'answer', values: {} });
      return values;
    },
  };
}
