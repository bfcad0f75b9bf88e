/** Errors stand beside their fields, and in a summary that takes the focus and links to each. */
import type { Controls } from './controls.ts';
import { element, part, parts } from './dom.ts';

export interface FieldError {
  field: string;
  message: string;
}

export function showErrors(root: HTMLElement, controls: Controls, errors: FieldError[]): void {
  for (const slot of parts(root, 'error')) {
    const field = slot.dataset.error ?? '';
    const error = errors.find((one) => one.field === field);
    slot.textContent = error?.message ?? '';
    for (const control of controls.named(field)) control.ariaInvalid = error ? 'true' : null;
  }

  const summary = part(root, 'errors');
  const items = errors.map(({ field, message }) => {
    const link = element('a', message);
    link.href = `#${field}`;
    link.dataset.change = field;
    return element('li', link);
  });
  summary.querySelector('ul')?.replaceChildren(...items);
  summary.hidden = errors.length === 0;
  if (errors.length > 0) summary.focus();
}
