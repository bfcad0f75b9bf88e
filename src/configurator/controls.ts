/** Writes the draft into the form's controls, and tells what someone else has written there since. */
import { isSame, type Answers, type Value } from '../inquiry/answers.ts';
import type { Draft } from '../inquiry/draft/draft.ts';
import { fieldsOf, hasManyOptions, standInDescription, type Field } from '../inquiry/fields.ts';
import { writeValue } from '../inquiry/values.ts';
import type { Setup } from './setup.ts';

export interface Controls {
  consentBox: HTMLInputElement;
  named(name: string): HTMLInputElement[];
  show(draft: Draft): void;
  edited(): Answers;
  /** The slot in whose text box the cursor stands. */
  typingIn(): string | undefined;
  trap(): string;
}

/** Half a date has no value, yet it must not pass for no answer. */
const HALF_TYPED = '…';

const isOption = ({ type }: HTMLInputElement): boolean => type === 'radio' || type === 'checkbox';

/** The declarative tool's schema spells out each option twice. For a long list, it gets one unseen text box instead. */
function standInFor(field: Field, options: HTMLInputElement[]): HTMLInputElement {
  const group = options[0]!.closest('[toolparamdescription]')!;
  const box = Object.assign(document.createElement('input'), {
    name: field.name,
    hidden: true,
    required: options[0]!.required,
  });
  box.setAttribute('toolparamdescription', standInDescription(field, group.getAttribute('toolparamdescription')!));
  box.dataset.standIn = '';
  for (const option of options) option.setAttribute('form', '');
  group.after(box);
  return box;
}

export function controlsOf(root: HTMLElement, { questionnaire, target }: Setup): Controls {
  const named = (name: string): HTMLInputElement[] => [
    ...root.querySelectorAll<HTMLInputElement>(`:is(input,textarea)[name="${CSS.escape(name)}"]:not([data-stand-in])`),
  ];
  const [consentBox, trapBox] = [named('consent')[0]!, target.trap && named(target.trap.name)[0]];
  // A control that belongs to no form is no parameter of the declarative tool, whatever implements it.
  for (const control of [consentBox, trapBox]) control?.setAttribute('form', '');

  const groups = fieldsOf(questionnaire)
    .filter(({ type }) => type !== 'scope')
    .map((field) => ({
      field,
      controls: named(field.name),
      written: [] as string[],
      standIn: hasManyOptions(field) ? standInFor(field, named(field.name)) : undefined,
    }));
  const read = (controls: HTMLInputElement[]): string[] =>
    controls
      .filter((control) => !isOption(control) || control.checked)
      .flatMap(({ value, validity }) => (validity.badInput ? HALF_TYPED : value || []));
  const asValue = ({ type }: Field, texts: string[]): Value => (type === 'choices' ? texts : (texts[0] ?? ''));

  // A declarative call writes over the text at the cursor. When the text is put back, so is the cursor.
  let cursor: Parameters<HTMLInputElement['setSelectionRange']> = [null, null];
  const noteCursor = (): void => {
    const { selectionStart, selectionEnd, selectionDirection } = document.activeElement as HTMLInputElement;
    cursor = [selectionStart, selectionEnd, selectionDirection ?? undefined];
  };
  document.addEventListener('selectionchange', noteCursor);

  return {
    consentBox,
    named,
    trap: () => trapBox?.value ?? '',

    show({ entries, consent }) {
      consentBox.checked = consent;
      for (const group of groups) {
        const texts = writeValue(entries[group.field.name]?.value as Value, questionnaire.locale);
        // Half a date cannot be written back. The empty box then counts as the visitor's edit.
        const isHalfTyped = group.field.type === 'date' && texts[0] === HALF_TYPED;
        for (const control of isSame(texts, read(group.controls)) ? [] : group.controls) {
          if (isOption(control)) control.checked = texts.includes(control.value);
          else control.value = isHalfTyped ? '' : (texts[0] ?? '');
          if (control === document.activeElement && control.selectionStart !== null)
            control.setSelectionRange(...cursor);
        }
        group.written = isHalfTyped ? texts : read(group.controls);
        if (group.standIn) group.standIn.value = String(group.written);
      }
      noteCursor();
    },

    edited: () =>
      Object.fromEntries(
        groups.flatMap(({ field, controls, standIn, written }) => {
          const isFilled = standIn && standIn.value !== String(written);
          const texts = isFilled ? (standIn.value.match(/[^\s,]+/g) ?? []) : read(controls);
          return isSame(texts, written) ? [] : [[field.name, asValue(field, texts)]];
        }),
      ),

    typingIn() {
      const box = root.querySelector<HTMLInputElement>('form .input:focus');
      return box && document.hasFocus() ? (box.dataset.typed ?? box.name) : undefined;
    },
  };
}
