/** The inquiry form in the browser: leads the visitor from step to step, and lets only them send. */
import { isSame, mergeAnswers, NO_ANSWERS, type Answers } from '../inquiry/answers.ts';
import { BRIEF_FILENAME, briefMarkdown } from '../inquiry/brief.ts';
import { readLink } from '../inquiry/link.ts';
import { problemText, type Problem } from '../inquiry/problems.ts';
import { checkInquiry, choicesOf } from '../inquiry/rules.ts';
import { firstStepWith, STEPS, type Step } from '../inquiry/steps.ts';
import type { Offer } from '../site/types.ts';
import { Controls } from './controls.ts';
import { onClick, part } from './dom.ts';
import { downloadMarkdown } from './download.ts';
import { loadDraft, saveDraft } from './draft.ts';
import { showErrors, type FieldError } from './error-summary.ts';
import type { FormState, LiveForm, SendOutcome } from './inquiry-form.ts';
import { InquiryState } from './inquiry-state.ts';
import { lateBoard } from './late-board.ts';
import { Screens, type Screen } from './screens.ts';
import { newSubmissionId, Sender } from './sender.ts';
import type { Setup } from './setup.ts';
import { renderSummary } from './summary.ts';

export class Configurator implements LiveForm {
  readonly offer: Offer;
  readonly element: HTMLFormElement;
  private readonly root: HTMLElement;
  private readonly draftKey: string;
  private readonly controls: Controls;
  private readonly inquiry: InquiryState;
  private readonly screens: Screens;
  private readonly board: ReturnType<typeof lateBoard>;
  private readonly sender: Sender;
  private submissionId = '';
  private sending?: Promise<SendOutcome>;
  /** Set by a Change link, so that Continue leads straight back. */
  private returnsToReview = false;

  constructor(root: HTMLElement) {
    const setup = JSON.parse(part(root, 'setup').textContent) as Setup;
    this.root = root;
    this.offer = setup.offer;
    this.draftKey = setup.draftKey;
    this.element = root.querySelector('form')!;
    this.element.noValidate = true;
    this.controls = new Controls(this.element);
    this.inquiry = new InquiryState(root, this.controls, this.offer);
    this.screens = new Screens(root);
    this.sender = new Sender(root, this.controls, setup);
    this.board = lateBoard(part(root, 'board'), this.offer, this.inquiry);

    this.inquiry.onChange((answers) => {
      renderSummary(root, answers, this.offer);
      this.sender.withdrawOffer();
      this.keepDraft();
    });
    this.listen();
    this.resume();
    this.followLink();
  }

  state(): FormState {
    const { name, reference } = this.screens.current;
    return { phase: this.sending ? 'sending' : name, answers: this.inquiry.answers, reference };
  }

  prefill(changes: Partial<Answers>): void {
    this.inquiry.prefill(changes);
    const showsBoard = isSame(Object.keys(changes), ['scope']) && this.screens.current.name !== 'review';
    this.go(showsBoard ? 'project' : firstStepWith(this.inquiry.openFields));
    this.inquiry.prefills.announce(this.offer.text.status.byAgent);
    if (showsBoard) part(this.root, 'board').scrollIntoView();
  }

  downloadBrief(): void {
    downloadMarkdown(BRIEF_FILENAME, briefMarkdown(this.inquiry.answers, this.offer));
  }

  watch(listener: (isComplete: boolean) => void): void {
    const report = (): void => listener(this.inquiry.openFields.length === 0);
    this.inquiry.onChange(report);
    report();
  }

  takeBackFill = (): Partial<Answers> => this.inquiry.takeBackFill();
  clearConsent = (): void => this.controls.clearConsent();
  pendingSend = (): Promise<SendOutcome> | undefined => this.sending;

  private listen(): void {
    const { root, element } = this;
    onClick(root, 'continue', () => this.advance());
    onClick(root, 'go', (step) => this.go(step as Step));
    onClick(root, 'change', (field) => this.change(field));
    onClick(root, 'download', () => this.downloadBrief());
    onClick(root, 'undo', () => {
      this.inquiry.undoPrefill();
      this.go(this.reachable(this.screens.current).name as Step);
      this.inquiry.prefills.announce(this.offer.text.status.undone);
    });

    // Enter in a field clicks the send button too. Stopping the click, not the submit, lets a declarative call wait on.
    part(root, 'send').addEventListener('click', (event) => this.maySend() || event.preventDefault());
    element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.maySend()) this.sending ??= this.send();
    });

    addEventListener('hashchange', () => this.followLink());
    // On Back, browsers put the controls back as they were left, tick included. The draft knows better.
    addEventListener('pageshow', ({ persisted }) => {
      const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
      if (persisted || arrival?.type === 'back_forward') this.resume();
    });
    addEventListener('popstate', () => {
      const remembered = Screens.remembered();
      this.show(remembered ? this.reachable(remembered) : this.screens.current, 'replace');
      if (remembered) this.screens.focus();
    });
  }

  private resume(): void {
    const draft = loadDraft(this.draftKey);
    this.submissionId = draft?.submissionId ?? newSubmissionId();
    this.inquiry.restore(draft?.answers, draft?.prefilled);
    this.show(this.reachable(Screens.remembered() ?? { name: draft?.step ?? 'service' }), 'replace');
  }

  private followLink(): void {
    const link = readLink(new URL(location.href), choicesOf(this.offer));
    if (!link) return;
    history.replaceState(history.state, '', link.cleanUrl);
    const { values, problems } = link;

    // A service page's button: the visitor's own choice, from which they start.
    if (problems.length === 0 && isSame(Object.keys(values), ['primaryService'])) {
      this.controls.clearConsent();
      this.inquiry.edit(values);
      this.show({ name: 'service' }, 'replace');
      return;
    }
    this.inquiry.prefill(values);
    this.go(firstStepWith(this.inquiry.openFields), 'replace');
    const { byLink, skipped } = this.offer.text.status;
    const reasons = this.inWords(problems).map(({ message }) => message);
    this.inquiry.prefills.announce(reasons.length > 0 ? `${byLink} ${skipped}` : byLink, [...new Set(reasons)]);
  }

  private advance(): void {
    const { name } = this.screens.current;
    if (name === 'sent' || (name === 'project' && !this.board.addTyped())) return;
    const problems = this.problems().filter(({ field }) => firstStepWith([field]) === name);
    if (problems.length > 0) return showErrors(this.root, this.controls, this.inWords(problems));
    const next = this.returnsToReview ? 'review' : (STEPS[STEPS.indexOf(name) + 1] ?? name);
    this.go(next === 'review' ? firstStepWith(this.inquiry.openFields) : next);
  }

  private change(field: string): void {
    const step = firstStepWith([field]);
    if (step !== this.screens.current.name) {
      this.go(step);
      this.returnsToReview = true;
    }
    const controls = this.controls.named(field).filter((control) => control.checkVisibility());
    const control = controls.find(({ checked }) => checked) ?? controls[0];
    if (field === 'scope') part<HTMLDetailsElement>(this.root, 'board').open = true;
    (control ?? this.root.querySelector<HTMLElement>(`[data-field="${CSS.escape(field)}"] summary`))?.focus();
  }

  /** Only from the review, with good answers and the tick. Otherwise it does what the visitor needs next. */
  private maySend(): boolean {
    if (this.screens.current.name !== 'review') {
      this.advance();
      return false;
    }
    const problems = this.problems();
    if (problems.length === 0 && !this.controls.hasConsent()) problems.push({ field: 'consent', kind: 'missing' });
    this.refuse(this.inWords(problems));
    return problems.length === 0;
  }

  private async send(): Promise<SendOutcome> {
    const onScreen = this.inquiry.answers;
    const answers = mergeAnswers(NO_ANSWERS, checkInquiry(onScreen, choicesOf(this.offer)).values);
    const outcome = await this.sender.send(answers, this.submissionId);
    this.sending = undefined;
    if (outcome.status === 'invalid') this.refuse(outcome.errors);
    if (outcome.status !== 'received') return outcome;

    this.submissionId = newSubmissionId();
    if (isSame(onScreen, this.inquiry.answers)) {
      this.inquiry.restore();
      this.show({ name: 'sent', reference: outcome.reference }, 'push');
    } else {
      this.controls.clearConsent();
      this.inquiry.prefills.announce(this.offer.text.status.sentEarlier, outcome.reference ? [outcome.reference] : []);
    }
    this.screens.focus();
    return outcome;
  }

  private refuse(errors: FieldError[]): void {
    if (errors.length > 0) this.show({ name: firstStepWith(errors.map(({ field }) => field)) }, 'push');
    showErrors(this.root, this.controls, errors);
  }

  /** History and drafts may name a screen that the answers no longer lead to. */
  private reachable(screen: Screen): Screen {
    if (screen.name === 'sent' && this.inquiry.isEmpty) return screen;
    const furthest = firstStepWith(this.inquiry.openFields);
    const isOpen = screen.name !== 'sent' && STEPS.indexOf(screen.name) <= STEPS.indexOf(furthest);
    return isOpen || (screen.name === 'project' && !this.inquiry.isEmpty) ? screen : { name: furthest };
  }

  private go(name: Step, entry: 'push' | 'replace' = 'push'): void {
    this.show({ name }, entry);
    this.screens.focus();
  }

  private show(screen: Screen, entry: 'push' | 'replace'): void {
    this.returnsToReview = false;
    showErrors(this.root, this.controls, []);
    this.screens.show(screen, entry);
    this.keepDraft();
  }

  private keepDraft(): void {
    const { answers, isEmpty, prefills } = this.inquiry;
    const { name } = this.screens.current;
    const step = name === 'sent' ? 'service' : name;
    const draft = { answers, step, prefilled: prefills.marked, submissionId: this.submissionId };
    saveDraft(this.draftKey, isEmpty ? undefined : draft);
  }

  private problems(): Problem[] {
    return checkInquiry(this.inquiry.answers, choicesOf(this.offer)).problems;
  }

  private inWords(problems: Problem[]): FieldError[] {
    return problems.map((problem) => ({ field: problem.field, message: problemText(problem, this.offer) }));
  }
}
