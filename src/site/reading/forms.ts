/** Reads the further forms in `content/forms/`, and holds all forms against what the delivery can carry. */
import { INQUIRY } from '../format.ts';
import { toId } from '../ids.ts';
import type { ContentProblem } from '../problems.ts';
import { formSchema, type FormDefinition } from '../schemas/form.ts';
import type { Delivery } from '../types.ts';
import type { ContentFolder } from './content-folder.ts';

/** The second would give its tool the name of the inquiry's. */
const TAKEN_IDS = [INQUIRY, 'project-inquiry'];

const idOf = (name: string): string => toId(name.replace(/\.\w+$/, ''));

export function readForms(content: ContentFolder): FormDefinition[] {
  const ids = content.list('forms').map(idOf);
  return content.list('forms').flatMap((name, index) => {
    const [file, id] = [`forms/${name}`, idOf(name)];
    const refuse = (message: string): [] => content.report(file, undefined, message) ?? [];
    if (!/\.ya?ml$/i.test(name))
      return refuse(`is not a form. Write each as one file, like forms/${id || 'callback'}.yaml`);
    if (!id) return refuse('needs a Latin letter or digit in its name. Rename it');
    if (TAKEN_IDS.includes(id)) return refuse('has the name of the project inquiry. Rename it');
    if (ids.indexOf(id) !== index) return refuse(`has the id ${id}, as does another form. Rename one`);
    const definition = content.yaml(file, formSchema);
    return definition ? { ...definition, id, file } : [];
  });
}

/** `inquiry.yaml`, or a further form. */
export interface FieldsFile {
  file: string;
  fields: Record<string, FormDefinition['fields'][string]>;
  recipients?: string[];
}

/**
 * Only our receiver takes files and mails a form to recipients of its own. With any other delivery, an optional files
 * field is taken out of its form, so that nobody attaches what would not arrive. Returns those fields.
 */
export function fitToDelivery(content: ContentFolder, forms: FieldsFile[], { type }: Delivery): ContentProblem[] {
  if (type === 'receiver') return [];
  const fix = 'Remove it, or set delivery to receiver in site.yaml';
  return forms.flatMap(({ file, fields, recipients }) => {
    if (recipients) content.report(file, 'recipients', `cannot be followed by the delivery ${type}. ${fix}`);
    return Object.entries(fields).flatMap(([name, field]) => {
      if (field.type !== 'files') return [];
      const cause = `takes files, which the delivery ${type} cannot carry`;
      if (field.required) return content.report(file, `fields.${name}`, `${cause}. ${fix}`) ?? [];
      delete fields[name];
      return { file, field: `fields.${name}`, message: `${cause}, so the form leaves it out. ${fix}` };
    });
  });
}
