/**
 * The declarative tool's schema spells out each option of a choice twice. So the options are taken out of the form,
 * and the tool gets one unseen text box in their place, which only its calls write into.
 */
import type { Field } from '../inquiry/fields.ts';

const ACTIVE = ':tool-form-active';

/** Whether a declarative call is waiting. Under a polyfill that cannot be told. */
export const isCallWaiting = (): boolean | undefined =>
  CSS.supports(`selector(${ACTIVE})`) ? document.querySelector(ACTIVE) !== null : undefined;

/**
 * A waiting call is answered from the `input` event of the next call, which fires only if a value changes.
 * While a call waits, the box holds this text, so that even a repeated choice is a change.
 */
const UNLIKE_ANY_ID = '(as before)';

export interface StandIn {
  show(chosen: string[]): void;
  /** What a call has written there since, if anything. */
  filled(): string[] | undefined;
}

export function standInFor(field: Field, options: HTMLInputElement[]): StandIn {
  const box = Object.assign(document.createElement('input'), {
    name: field.name,
    hidden: true,
    required: options[0]!.required,
  });
  const group = options[0]!.closest('[data-field]')!;
  box.setAttribute('toolparamdescription', group.getAttribute('toolparamdescription')!);
  box.dataset.standIn = '';
  for (const option of options) option.setAttribute('form', '');
  group.after(box);

  let shown = '';
  return {
    show(chosen) {
      shown = isCallWaiting() ? UNLIKE_ANY_ID : chosen.join();
      box.value = shown;
    },
    filled() {
      if (box.value === shown) return undefined;
      const entries = field.type === 'choices' ? box.value.split(/[\s,]+/) : [box.value.trim()];
      return entries.filter(Boolean);
    },
  };
}
