/** The inquiry form in the browser: turns the page's events into the draft's, and shows the draft after each. */
import { isSame, type Answers } from '../inquiry/answers.ts';
import { BRIEF_FILENAME, briefMarkdown } from '../inquiry/brief.ts';
import type { Outcome } from '../inquiry/delivery/adapter.ts';
import {
  answersOf,
  EMPTY_DRAFT,
  isCorrection,
  isSending,
  openFields,
  sourceOf,
  type Draft,
} from '../inquiry/draft/draft.ts';
import { apply, type DraftEvent } from '../inquiry/draft/events.ts';
import { formOn, type DraftStore, type InquiryForm } from '../inquiry/form.ts';
import { readLink } from '../inquiry/link.ts';
import { arrivalAt } from '../inquiry/source.ts';
import { listenToBoard, showBoard } from './board.ts';
import { controlsOf } from './controls.ts';
import { deliver } from './delivery.ts';
import { download, ignoreStrayDoubleClicks, onClick, part } from './dom.ts';
import { moveFocus } from './focus.ts';
import { showMarks } from './marks.ts';
import type { Setup } from './setup.ts';
import { loadDraft, saveDraft } from './storage.ts';
import { showDraft } from './view.ts';

/** The form on a page, as registration and the declarative tool need it. */
export interface LiveForm extends InquiryForm {
  readonly element: HTMLFormElement;
  /** Calls the listener now, and after every change. */
  watch(listener: (isComplete: boolean) => void): void;
  /** Reverts what the browser has just written into the controls, clears the tick, and returns what it was. */
  takeBackFill(): Answers;
  /** The outcome of the visitor's send, while one is under way. */
  pendingSend(): Promise<Outcome> | undefined;
}

/** `crypto.randomUUID` is missing on plain HTTP. */
const newSubmit = (): DraftEvent => ({ type: 'submit', freshId: crypto.getRandomValues(new Uint32Array(4)).join('-') });

export function startConfigurator(root: HTMLElement): LiveForm {
  const setup = JSON.parse(part(root, 'setup').textContent) as Setup;
  const { questionnaire, target, base, detours } = setup;
  const draftKey = `inquiry:${base}`;
  const form = root.querySelector('form')!;
  const board = part<HTMLDetailsElement>(root, 'board');
  const controls = controlsOf(root, setup);
  const watchers: (() => void)[] = [];
  let draft: Draft = EMPTY_DRAFT;
  let sending: Promise<Outcome> | undefined;

  function commit(event: DraftEvent, entry: 'pushState' | 'replaceState' = 'pushState'): void {
    const before = draft;
    draft = apply(before, event, questionnaire);
    saveDraft(draftKey, draft);
    if (history.state?.step !== draft.step)
      history[draft.step === before.step ? 'replaceState' : entry]({ step: draft.step }, '');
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
    return (draft = apply(draft, { type: 'focus', slot: controls.typingIn() }, questionnaire));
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
      source: sourceOf(draft),
    };
    const outcome = await deliver(submission, setup, form);
    dispatch({ type: 'reply', send: index, outcome });
    return outcome;
  }

  const arrive = (referrer = ''): void =>
    dispatch({ type: 'arrive', ...arrivalAt(new URL(location.href), referrer, base, detours) });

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

  ignoreStrayDoubleClicks();
  listenToBoard(board, store, questionnaire);
  onClick(root, 'continue', () => dispatch({ type: 'continue' }));
  onClick(root, 'go', (step) => dispatch({ type: 'go', step: step as Draft['step'] }));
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

  // Each step is shown from its top, not from where the visitor left it.
  history.scrollRestoration = 'manual';
  addEventListener(
    'popstate',
    ({ state }) => state?.step && dispatch({ type: 'go', step: state.step }, 'replaceState'),
  );
  addEventListener('hashchange', () => {
    arrive();
    followLink();
  });

  // On Back, browsers put the controls back as they were left, tick included. The draft knows better.
  const [{ type: arrival = 'navigate' } = {}] = performance.getEntriesByType(
    'navigation',
  ) as PerformanceNavigationTiming[];
  addEventListener(
    'pageshow',
    ({ persisted }) => (persisted || arrival === 'back_forward') && open(history.state?.step),
  );

  // On a slow connection the visitor has answered before this script ran, and later than any link or draft.
  const early = arrival === 'back_forward' ? {} : controls.edited();
  open(arrival === 'navigate' ? undefined : history.state?.step);
  // A reload or Back would tell again what the saved draft knows, or has since learnt better.
  if (arrival === 'navigate' || !loadDraft(draftKey)) arrive(document.referrer);
  followLink();
  if (!isSame(early, {})) commit({ type: 'answer', values: early });

  return {
    ...formOn(store, questionnaire, downloadBrief),
    element: form,
    pendingSend: () => (isSending(draft) ? sending : undefined),
    watch(listener) {
      const report = (): void => listener(openFields(draft, questionnaire).length === 0);
      watchers.push(report);
      report();
    },
    takeBackFill() {
      const values = controls.edited();
      commit({ type: 'tick', isTicked: false });
      return values;
    },
  };
}
