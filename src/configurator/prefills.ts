/** What an agent or a link has filled in: the marks, the notice, and the way back. */
import { changedFields, isSame, NO_ANSWERS, pickAnswers, type Answers, type Field } from '../inquiry/answers.ts';
import { element, part, parts } from './dom.ts';

interface Change {
  before: Answers;
  after: Answers;
  markedBefore: Field[];
}

export class Prefills {
  marked: Field[] = [];
  private changes: Change[] = [];
  private readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  record(before: Answers, after: Answers): void {
    const changed = changedFields(before, after);
    if (changed.length > 0) this.changes.push({ before, after, markedBefore: this.marked });
    this.marked = [...new Set([...this.marked, ...changed])].filter(
      (field) => !isSame(after[field], NO_ANSWERS[field]),
    );
  }

  /** An answer that the visitor has touched is theirs. */
  release(fields: Field[]): void {
    this.marked = this.marked.filter((field) => !fields.includes(field));
  }

  /** The answers that undo the last change. What the visitor has edited since is left alone. */
  undo(now: Answers): Partial<Answers> {
    const fields = this.undoable(now);
    const last = this.changes.pop();
    if (!last) return {};
    this.release(fields);
    this.marked.push(...last.markedBefore.filter((field) => fields.includes(field)));
    return pickAnswers(last.before, fields);
  }

  reset(marked: Field[] = []): void {
    this.marked = marked;
    this.changes = [];
    this.announce('');
  }

  announce(message: string, details: string[] = []): void {
    const list = details.length > 0 ? [element('ul', ...details.map((detail) => element('li', detail)))] : [];
    part(this.root, 'notice').replaceChildren(...(message ? [element('p', message), ...list] : []));
  }

  render(now: Answers): void {
    for (const box of parts(this.root, 'field')) {
      box.toggleAttribute('data-prefilled', this.marked.includes(box.dataset.field as Field));
    }
    part(this.root, 'undo').hidden = this.undoable(now).length === 0;
  }

  private undoable(now: Answers): Field[] {
    const last = this.changes.at(-1);
    return last ? changedFields(last.before, last.after).filter((field) => isSame(now[field], last.after[field])) : [];
  }
}
