/** The form's controls are the state; this is the only code that reads and writes them. */
import { FIELDS, mergeAnswers, NO_ANSWERS, TRAP_FIELD, type Answers } from '../inquiry/answers.ts';
import { encodeScopeItem, fromParameters } from '../inquiry/parameters.ts';

export class Controls {
  readonly form: HTMLFormElement;

  constructor(form: HTMLFormElement) {
    this.form = form;
  }

  named(name: string): HTMLInputElement[] {
    return [...this.form.querySelectorAll<HTMLInputElement>(`:is(input,textarea)[name="${CSS.escape(name)}"]`)];
  }

  read(): Answers {
    return mergeAnswers(NO_ANSWERS, fromParameters(new FormData(this.form)));
  }

  /** Writes answers, and only answers: consent is not among the fields. */
  write(changes: Partial<Answers>): void {
    for (const field of FIELDS) {
      const value = field === 'scope' ? changes.scope?.map(encodeScopeItem).join('\n') : changes[field];
      if (value === undefined) continue;
      for (const control of this.named(field)) {
        if (['radio', 'checkbox'].includes(control.type)) control.checked = [value].flat().includes(control.value);
        else control.value = String(value);
      }
    }
  }

  hasConsent(): boolean {
    return this.named('consent').some(({ checked }) => checked);
  }

  clearConsent(): void {
    for (const box of this.named('consent')) box.checked = false;
  }

  isBeingTypedIn(): boolean {
    return document.hasFocus() && this.form.querySelector('.input:focus') !== null;
  }

  trap(): string {
    return this.named(TRAP_FIELD)[0]?.value ?? '';
  }
}
