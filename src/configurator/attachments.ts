/** The files fields on the page. The files themselves stay here, out of the draft's and so of every tool's reach. */
import type { Answers, Attachment } from '../inquiry/answers.ts';
import { filesIn } from '../inquiry/draft/attaching.ts';
import type { Draft } from '../inquiry/draft/draft.ts';
import { formatSize, keyOf, splitFiles } from '../inquiry/files.ts';
import type { DraftStore } from '../inquiry/form.ts';
import { problemText } from '../inquiry/problems.ts';
import { interpolate } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';
import { button, draw, element, onClick, part, parts } from './dom.ts';

export interface Attachments {
  heldKeys(): string[];
  /** The files that these answers name, each with its field. */
  filesOf(answers: Answers): [field: string, File][];
  show(draft: Draft): void;
}

export const lostFilesText = (names: string[], { text }: Questionnaire): string =>
  names.length > 0 ? interpolate(text.files.chooseAgain, { names: names.join(', ') }) : '';

export function attachmentsOf(
  root: HTMLElement,
  dispatch: DraftStore['dispatch'],
  questionnaire: Questionnaire,
): Attachments {
  const held = new Map<string, File>();
  const boxes = parts(root, 'files');

  for (const box of boxes) {
    const input = box.querySelector('input')!;
    const field = input.name;
    function take(files: FileList | null | undefined): void {
      const chosen = [...(files ?? [])];
      for (const file of chosen) held.set(keyOf(file), file);
      // Emptied, so that choosing the same file again is a change.
      input.value = '';
      if (chosen.length > 0)
        dispatch({ type: 'attach', field, files: chosen.map(({ name, size, type }) => ({ name, size, type })) });
    }
    // In the markup the files come last, so that a post without JavaScript that is cut off has all other answers.
    part(root, `place-of="${field}"`).replaceWith(box);
    // With no form as its owner, it is no parameter of the declarative tool.
    input.setAttribute('form', '');
    input.addEventListener('change', () => take(input.files));
    box.addEventListener('dragover', (event) => event.preventDefault());
    box.addEventListener('drop', (event) => {
      event.preventDefault();
      take(event.dataTransfer?.files);
    });
    onClick(box, 'detach', (key) => {
      dispatch({ type: 'detach', field, key });
      input.focus();
    });
    // On a slow connection the visitor may have chosen before this script ran.
    queueMicrotask(() => take(input.files));
  }

  function item(text: string, key: string): HTMLElement {
    const about = Object.assign(element('span', `: ${text}`), { className: 'sr-only' });
    return element('li', element('bdi', text), button(questionnaire.text.files.remove, { detach: key }, about));
  }
  const fileItem = (file: Attachment): HTMLElement =>
    item(`${file.name} (${formatSize(file.size, questionnaire.locale)})`, keyOf(file));

  return {
    heldKeys: () => [...held.keys()],
    filesOf: (answers) =>
      Object.entries(splitFiles(answers, questionnaire)[0]).flatMap(([field, files]) =>
        files.map((file): [string, File] => [field, held.get(keyOf(file))!]),
      ),
    show(draft) {
      for (const box of boxes) {
        const name = box.dataset.field!;
        const lost = lostFilesText(draft.lostFiles[name] ?? [], questionnaire);
        draw(box.querySelector('ul')!, [filesIn(draft, name), lost] as const, ([files]) => [
          ...files.map(fileItem),
          ...(lost ? [Object.assign(item(lost, ''), { className: 'lost' })] : []),
        ]);
        const refusals = draft.refusedFiles.filter(({ field }) => field === name);
        draw(part(box, 'refused'), refusals, () =>
          refusals.map((one) => element('p', problemText(one, questionnaire))),
        );
      }
    },
  };
}
