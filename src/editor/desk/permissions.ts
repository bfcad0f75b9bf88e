/** Which files anybody may change, and which fields only an admin. */
import { readKinds } from '../../site/reading/kinds.ts';
import { readYaml } from '../../site/reading/yaml.ts';
import { printYaml } from '../documents/print-yaml.ts';
import type { Doc, Value } from '../documents/values.ts';
import { isText, kindOfFile, LIMITS, Refusal } from '../files.ts';
import { fieldsIn } from '../widget.ts';
import { allFiles, docOf, orEmpty, pathOf } from './content.ts';
import { formsFor } from './widgets.ts';
import type { Person } from './workspace.ts';

export const formOf = formsFor(await readKinds(process.cwd()));

export function refuseUnlessEditable(file: string): void {
  pathOf(file);
  if (!formOf(file)) throw new Refusal('noFile', { file });
}

/** By the loader's reading, to which `embed <!-- … -->` is `embed`. */
function adminsValuesIn(file: string, doc: Doc | undefined): Map<string, string> {
  const form = formOf(file);
  const values = doc?.fields && (readYaml(printYaml(doc.fields)).values as Value);
  const fields = form && values ? [...fieldsIn(form, values)] : [];
  const guarded = fields.filter(([{ isForAdmins }, value]) => isForAdmins && value !== undefined);
  return new Map(guarded.map(([{ name }, value]) => [JSON.stringify([name, value]), name]));
}

function adminsValuesOnPages(): Set<string> {
  const files = allFiles().filter((file) => isText(file) && /\.md$|^sections\//.test(file));
  const valuesIn = (file: string): Map<string, string> =>
    adminsValuesIn(
      file,
      orEmpty(() => docOf(file)),
    );
  return new Set(files.flatMap((file) => [...valuesIn(file).keys()]));
}

/** A member may copy or remove a widget that a page has already, but not set or clear such a setting. */
function adminsFieldChanged(file: string, before: Doc | undefined, after: Doc): string | undefined {
  const [was, is] = [adminsValuesIn(file, before), adminsValuesIn(file, after)];
  const added = [...is].filter(([value]) => !was.has(value));
  if (['settings', 'forms'].includes(kindOfFile(file)))
    return [...added, ...[...was].filter(([value]) => !is.has(value))][0]?.[1];
  if (added.length === 0) return undefined;
  const inUse = adminsValuesOnPages();
  return added.find(([value]) => !inUse.has(value))?.[1];
}

export function refuseUnlessAllowed({ isAdmin }: Person, file: string, before?: Doc, after?: Doc): void {
  if (JSON.stringify(after ?? '').length > LIMITS.textKb * 1000)
    throw new Refusal('tooLong', { file, limit: LIMITS.textKb });
  if (isAdmin) return;
  // Taking back a developer's commit may touch any file, such as the styles.
  if (!formOf(file) && !/\.(jpe?g|png|webp|avif|gif|svg)$/i.test(file))
    throw new Refusal('onlyAdmins', { file, field: file });
  const field = after && adminsFieldChanged(file, before, after);
  if (field) throw new Refusal('onlyAdmins', { file, field });
}
