/** The visitor's files in the draft, in place. It knows their names and sizes, and the page holds their bytes. */
import type { Questionnaire } from '../../site/types.ts';
import type { Attachment } from '../answers.ts';
import { fieldNamed, fieldsOf, takesFiles } from '../fields.ts';
import { endingOf, endingsOf, keyOf, refusalOf, splitFiles } from '../files.ts';
import { enteredAnswers, type Draft } from './draft.ts';
import { write } from './entries.ts';

export const filesIn = ({ entries }: Draft, field: string): Attachment[] =>
  (entries[field]?.value || []) as Attachment[];

export function attach(draft: Draft, name: string, chosen: Attachment[], questionnaire: Questionnaire): void {
  const field = fieldNamed(name, questionnaire)!;
  draft.refusedFiles = [];
  for (const file of chosen) {
    if (filesIn(draft, name).some((other) => keyOf(other) === keyOf(file))) continue;
    // A file from a phone's cloud storage may have a type, such as `image/jpeg`, but no ending.
    const ending = [endingOf(file.name), file.type.replace(/.*\//, '')].find((one) => endingsOf(field).includes(one));
    const [attached] = splitFiles(enteredAnswers(draft, questionnaire), questionnaire);
    const refusal = refusalOf(file, ending ?? '', field, attached);
    if (refusal) {
      draft.refusedFiles.push(refusal);
    } else {
      write(draft, name, [...filesIn(draft, name), file], 'visitor');
      draft.lostFiles[name] = draft.lostFiles[name]?.filter((lost) => lost !== file.name) ?? [];
    }
  }
}

/** Without a `key`, the visitor does without the files that were lost. */
export function detach(draft: Draft, name: string, key: string): void {
  draft.refusedFiles = [];
  if (!key) delete draft.lostFiles[name];
  write(
    draft,
    name,
    filesIn(draft, name).filter((file) => keyOf(file) !== key),
    'visitor',
  );
}

/** After a reload the page holds no file, and after Back it may still hold all. */
export function dropUnheldFiles(draft: Draft, held: string[], questionnaire: Questionnaire): void {
  draft.refusedFiles = [];
  for (const { name } of fieldsOf(questionnaire).filter(takesFiles)) {
    const lost = filesIn(draft, name).filter((file) => !held.includes(keyOf(file)));
    if (lost.length === 0) continue;
    draft.lostFiles[name] = [...(draft.lostFiles[name] ?? []), ...lost.map((file) => file.name)];
    write(
      draft,
      name,
      filesIn(draft, name).filter((file) => !lost.includes(file)),
      'visitor',
    );
  }
}
