/** What an agent or a link has filled in: the marks, the notice, and the way back. */
import { changedFields, isSame, NO_ANSWERS, pickAnswers, type Answers, type Field } from '../inquiry/answers.ts';
import type { Offer } from '../site/types.ts';
import { element, part, parts } from './dom.ts';

export type Notice = 'byAgent' | 'byLink' | 'undone' | 'sentEarlier';

interface Change {
  before: Answers;
  after: Answers;
  markedBefore: Field[];
}

/** Part of the draft, so that text which an agent replaced can still be had back after a reload. */
export interface PrefillMemory {
  marked: Field[];
  changes: Change[];
  notice?: Notice;
}

const CHANGES_KEPT = 10;

export class Prefills {
  memory: PrefillMemory = { marked: [], changes: [] };
  private readonly root: HTMLElement;
  private readonly text: Offer['text']['status'];

  constructor(root: HTMLElement, offer: Offer) {
    this.root = root;
    this.text = offer.text.status;
  }

  record(before: Answers, after: Answers): void {
    const { memory } = this;
    const changed = changedFields(before, after);
    if (changed.length === 0) return;
    memory.changes = [...memory.changes, { before, after, markedBefore: memory.marked }].slice(-CHANGES_KEPT);
    memory.marked = [...new Set([...memory.marked, ...changed])].filter(
      (field) => !isSame(after[field], NO_ANSWERS[field]),
    );
  }

  /** An answer that the visitor has touched is theirs. */
  release(fields: Field[]): void {
    this.memory.marked = this.memory.marked.filter((field) => !fields.includes(field));
  }

  /** The answers that undo the last change. What the visitor has edited since is left alone. */
  undo(now: Answers): Partial<Answers> {
    const fields = this.undoable(now);
    const last = this.memory.changes.pop();
    if (!last) return {};
    this.release(fields);
    this.memory.marked.push(...last.markedBefore.filter((field) => fields.includes(field)));
    this.announce('undone');
    return pickAnswers(last.before, fields);
  }

  restore(memory: PrefillMemory = { marked: [], changes: [] }): void {
    this.memory = memory;
    this.announce(memory.notice);
  }

  /** `details` are the skipped parts of a link, or the reference of what was sent earlier. */
  announce(notice: Notice | undefined, details: string[] = []): void {
    this.memory.notice = notice;
    const sentences = [
      notice && this.text[notice],
      notice !== 'sentEarlier' && details.length > 0 && this.text.skipped,
    ];
    const list = details.length > 0 ? [element('ul', ...details.map((detail) => element('li', detail)))] : [];
    part(this.root, 'notice').replaceChildren(...sentences.flatMap((one) => (one ? element('p', one) : [])), ...list);
  }

  render(now: Answers): void {
    for (const box of parts(this.root, 'field')) {
      box.toggleAttribute('data-prefilled', this.memory.marked.includes(box.dataset.field as Field));
    }
    const undoable = this.undoable(now);
    // A button may be for one field only.
    for (const button of parts(this.root, 'undo')) {
      button.hidden = !undoable.some((field) => [field, ''].includes(button.dataset.undo ?? ''));
    }
  }

  private undoable(now: Answers): Field[] {
    const last = this.memory.changes.at(-1);
    return last ? changedFields(last.before, last.after).filter((field) => isSame(now[field], last.after[field])) : [];
  }
}
