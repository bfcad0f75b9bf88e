/**
 * The declarative tool's schema spells out each option of a choice twice. So the options are taken out of the form,
 * and the tool gets one unseen text box in their place, which only its calls write into.
 */
import type { Field } from '../inquiry/fields.ts';

const ACTIVE = ':tool-form-active';

/** Whether a declarative call is waiting. Under a polyfill that cannot be told. */
export const isCallWaiting = (): boolean | undefined =>
  CSS.supports(`selector(${ACTIVE})`) ? document.querySelector(ACTIVE) !== null : undefined;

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
    // The page hears of a second call in time only if that changes a control, so no call may repeat this value.
    show: (chosen) => void (box.value = shown = isCallWaiting() ? '(as before)' : chosen.join()),
    filled() {
      if (box.value === shown) return undefined;
      const entries = field.type === 'choices' ? box.value.split(/[\s,]+/) : [box.value.trim()];
      return entries.filter(Boolean);
    },
  };
}
