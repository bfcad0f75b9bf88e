/** Every change of an answer passes through here, whoever makes it, and leaves page and draft up to date. */
import { changedFields, isSame, mergeAnswers, NO_ANSWERS, pickAnswers, type Answers } from '../inquiry/answers.ts';
import { problemText } from '../inquiry/problems.ts';
import { checkInquiry, choicesOf } from '../inquiry/rules.ts';
import { tidyScope } from '../inquiry/scope.ts';
import type { Offer } from '../site/types.ts';
import type { Controls } from './controls.ts';
import type { FieldError } from './error-summary.ts';
import { Prefills, type Notice, type PrefillMemory } from './prefills.ts';

export class InquiryState {
  readonly prefills: Prefills;
  /** The answers as last seen. What differs in the controls is an edit that is not yet accounted for. */
  private settled: Answers = NO_ANSWERS;
  private readonly listeners: ((answers: Answers) => void)[] = [];
  private readonly controls: Controls;
  private readonly offer: Offer;

  constructor(root: HTMLElement, controls: Controls, offer: Offer) {
    this.controls = controls;
    this.offer = offer;
    this.prefills = new Prefills(root, offer);
    // A declarative call fires the same events as typing, and names itself only after them, in the same task.
    controls.form.addEventListener('input', () => setTimeout(() => this.edit({})));
  }

  get answers(): Answers {
    return this.controls.read();
  }

  get isEmpty(): boolean {
    return isSame(this.answers, NO_ANSWERS);
  }

  /** What keeps these answers from being sent. */
  get errors(): FieldError[] {
    const { problems } = checkInquiry(this.answers, choicesOf(this.offer));
    return problems.map((problem) => ({ field: problem.field, message: problemText(problem, this.offer) }));
  }

  onChange(listener: (answers: Answers) => void): void {
    this.listeners.push(listener);
  }

  /** A change by the visitor. */
  edit(changes: Partial<Answers>): void {
    this.controls.write(changes);
    const edited = changedFields(this.settled, this.answers);
    if (edited.length === 0) return;
    this.prefills.release(edited);
    this.settle();
  }

  /** A change by a tool or a link. Whatever the visitor had agreed to, it was not this. */
  prefill(changes: Partial<Answers>, by: Notice, skipped: string[] = []): void {
    this.edit({});
    const before = this.answers;
    const { scope, additionalServices } = mergeAnswers(before, changes);
    this.controls.clearConsent();
    this.controls.write({ ...changes, additionalServices, scope: tidyScope(scope, this.offer) });
    this.prefills.record(before, this.answers);
    this.prefills.announce(this.prefills.memory.changes.length > 0 ? by : undefined, skipped);
    this.settle();
  }

  undoPrefill(): void {
    this.controls.clearConsent();
    this.controls.write(this.prefills.undo(this.answers));
    this.settle();
  }

  takeBackFill(): Partial<Answers> {
    const filled = this.answers;
    const fields = changedFields(this.settled, filled);
    this.controls.write(pickAnswers(this.settled, fields));
    return pickAnswers(filled, fields);
  }

  /** Starts over from a draft, or from nothing. */
  restore(answers: Answers = NO_ANSWERS, prefills?: PrefillMemory): void {
    this.controls.clearConsent();
    this.controls.write(answers);
    this.prefills.restore(prefills);
    this.settle();
  }

  private settle(): void {
    this.settled = this.answers;
    this.prefills.render(this.settled);
    for (const listener of this.listeners) listener(this.settled);
  }
}
