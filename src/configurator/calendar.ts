/**
 * A date is typed into a text box, as the browser's date control neither tells nor keeps half a date.
 * That control lies over the calendar button beside the box, and serves only to pick a day.
 */
import { parseDay } from '../inquiry/dates.ts';
import type { DraftStore } from '../inquiry/form.ts';
import { parts } from './dom.ts';

export function enableCalendars(root: HTMLElement, { dispatch }: DraftStore, locale: string): void {
  for (const button of parts(root, 'calendar')) {
    const box = button.closest('[data-field]')!.querySelector('input')!;
    const picker = Object.assign(document.createElement('input'), { type: 'date', tabIndex: -1, ariaHidden: 'true' });
    // With no form as its owner, it is no parameter of the declarative tool.
    picker.setAttribute('form', '');
    button.after(picker);

    const showDay = (): void => void (picker.value = parseDay(box.value.trim(), locale) ?? '');
    // Screen readers are told only of the button, so the focus stays there.
    picker.addEventListener('mousedown', (event) => event.preventDefault());
    button.addEventListener('click', () => {
      button.focus();
      showDay();
      picker.showPicker();
    });
    picker.addEventListener('click', () => button.click());
    picker.addEventListener('input', (event) => {
      event.stopPropagation();
      dispatch({ type: 'answer', values: { [box.name]: picker.value } });
    });
  }
}
