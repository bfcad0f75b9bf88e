/** The inquiry form in the browser. Tools and links may fill it; only the visitor can send it. */
import { isSame, type Answers } from '../inquiry/answers.ts';
import { BRIEF_FILENAME, briefMarkdown } from '../inquiry/brief.ts';
import { readLink } from '../inquiry/link.ts';
import { problemText } from '../inquiry/problems.ts';
import { choicesOf } from '../inquiry/rules.ts';
import type { Offer } from '../site/types.ts';
import { Controls } from './controls.ts';
import { onClick, part } from './dom.ts';
import { downloadMarkdown } from './download.ts';
import { loadDraft, saveDraft } from './draft.ts';
import type { FormState, LiveForm, SendOutcome } from './inquiry-form.ts';
import { InquiryState } from './inquiry-state.ts';
import { Journey } from './journey.ts';
import { lateBoard } from './late-board.ts';
import { Screens } from './screens.ts';
import { Sender } from './sender.ts';
import type { Setup } from './setup.ts';
import { renderSummary } from './summary.ts';

export class Configurator implements LiveForm {
  readonly offer: Offer;
  readonly element: HTMLFormElement;
  private readonly root: HTMLElement;
  private readonly draftKey: string;
  private readonly controls: Controls;
  private readonly inquiry: InquiryState;
  private readonly journey: Journey;
  private readonly sender: Sender;
  private sending?: Promise<SendOutcome>;

  constructor(root: HTMLElement) {
    const setup = JSON.parse(part(root, 'setup').textContent) as Setup;
    this.root = root;
    this.offer = setup.offer;
    this.draftKey = setup.draftKey;
    this.element = root.querySelector('form')!;
    this.element.noValidate = true;
    this.controls = new Controls(this.element);
    this.inquiry = new InquiryState(root, this.controls, this.offer);
    this.sender = new Sender(root, this.controls, setup);
    this.journey = new Journey(root, this.controls, this.inquiry, {
      leaveProject: lateBoard(part(root, 'board'), this.offer, this.inquiry).saveTyped,
      moved: () => this.keepDraft(),
    });

    this.inquiry.onChange((answers) => {
      renderSummary(root, answers, this.offer);
      this.keepDraft();
      this.sender.prepareMail(answers);
    });
    this.listen();
    this.resume();
    this.followLink();
  }

  state(): FormState {
    const { answers, isEmpty } = this.inquiry;
    const { screen, furthest } = this.journey;
    // History may show an old confirmation while a new inquiry waits behind it.
    const { name, reference } = screen.name === 'sent' && !isEmpty ? furthest : screen;
    return { phase: this.sending ? 'sending' : name, answers, reference, lastSend: this.sender.last };
  }

  prefill(changes: Partial<Answers>): void {
    this.inquiry.prefill(changes, 'byAgent');
    const { name } = this.journey.screen;
    if (!isSame(Object.keys(changes), ['scope']) || name === 'review') return this.journey.go(this.journey.furthest);

    // The scope may change at any moment, so it does not take a visitor away from their typing.
    if (this.controls.isBeingTypedIn()) return;
    if (name !== 'project') this.journey.go({ name: 'project' });
    part(this.root, 'board').scrollIntoView();
  }

  downloadBrief(): void {
    downloadMarkdown(BRIEF_FILENAME, briefMarkdown(this.inquiry.answers, this.offer));
  }

  watch(listener: (isComplete: boolean) => void): void {
    const report = (): void => listener(this.inquiry.errors.length === 0);
    this.inquiry.onChange(report);
    report();
  }

  takeBackFill = (): Partial<Answers> => this.inquiry.takeBackFill();
  clearConsent = (): void => this.controls.clearConsent();
  pendingSend = (): Promise<SendOutcome> | undefined => this.sending;

  private listen(): void {
    const { root, element, journey } = this;
    onClick(root, 'download', () => this.downloadBrief());
    onClick(root, 'undo', () => {
      this.inquiry.undoPrefill();
      journey.go(journey.reachable(journey.screen));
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
  }

  private resume(): void {
    const draft = loadDraft(this.draftKey);
    const screen = Screens.remembered() ?? draft?.screen ?? { name: 'service' };
    if (draft) Object.assign(this.sender, draft.sending);
    this.inquiry.restore(draft?.answers, draft?.prefills);
    this.journey.show(this.journey.reachable(screen), 'replace');
  }

  private keepDraft(): void {
    const { answers, isEmpty, prefills } = this.inquiry;
    const { screen, furthest } = this.journey;
    const { submissionId, last } = this.sender;
    const draft = { answers, screen: screen.name === 'sent' ? furthest : screen, prefills: prefills.memory };
    saveDraft(this.draftKey, isEmpty ? undefined : { ...draft, sending: { submissionId, last } });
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
      this.journey.show({ name: 'service' }, 'replace');
      return;
    }
    this.inquiry.prefill(values, 'byLink', [...new Set(problems.map((problem) => problemText(problem, this.offer)))]);
    this.journey.go(this.journey.furthest, 'replace');
  }

  /** Only from the review, with good answers and the tick. Otherwise it does what the visitor needs next. */
  private maySend(): boolean {
    if (this.journey.screen.name !== 'review') {
      this.journey.advance();
      return false;
    }
    const { errors } = this.inquiry;
    if (errors.length === 0 && !this.controls.hasConsent()) {
      errors.push({ field: 'consent', message: this.offer.text.missing.consent });
    }
    this.journey.refuse(errors);
    return errors.length === 0;
  }

  private async send(): Promise<SendOutcome> {
    const { inquiry, journey } = this;
    const sent = inquiry.answers;
    const outcome = await this.sender.send(sent);
    this.sending = undefined;

    if (outcome.status === 'invalid') journey.refuse(outcome.errors);
    if (outcome.status === 'received') {
      const { reference } = outcome;
      const isUnchanged = isSame(sent, inquiry.answers);
      this.controls.clearConsent();
      if (isUnchanged) inquiry.restore();
      else inquiry.prefills.announce('sentEarlier', reference ? [reference] : []);
      journey.go(isUnchanged ? { name: 'sent', reference } : journey.screen);
    }
    this.keepDraft();
    return outcome;
  }
}
