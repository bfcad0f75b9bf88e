/** What the server tells the editor's script, and the words that it shows. */
import { interpolate } from '../../site/format.ts';
import type { Refusal } from '../files.ts';
import type { Field, Words } from '../widget.ts';

type Table = Record<string, string>;

export interface Strings {
  ui: Table;
  refusals: Table;
  /** A label, or a label and its help. `hero.layout` wins over `layout`. */
  fields: Record<string, string | [label: string, help: string]>;
  /** The names of choices, and of kinds of section. */
  options: Table;
  /** The loader's commonest messages, by their start. */
  mistakes?: Table;
}

export interface Setup {
  /** The editor's path, and the site's. */
  root: string;
  base: string;
  token: string;
  key: string;
  isAdmin: boolean;
  locale: string;
  strings: Strings;
}

export const setup: Setup = JSON.parse(document.getElementById('setup')!.textContent);
const { strings, locale } = setup;

export const word = (key: string, values: Record<string, string | number> = {}): string =>
  interpolate(strings.ui[key] ?? key, values);

const inWords = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, (_all, last, next) => `${last} ${next.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());

const inMyLanguage = (words?: Words): string | undefined =>
  typeof words === 'object' ? (words[document.documentElement.lang] ?? Object.values(words)[0]) : words;

/** `within` is the type of section, or the field, that holds it. A field that the owner has labelled keeps their words. */
export function wordsFor(
  { name, label, help }: Pick<Field, 'name' | 'label' | 'help'>,
  within = '',
): [string, string?] {
  const key = [`${within}.${name}`, name].find((one) => Object.hasOwn(strings.fields, one));
  if (label || !key) return [inMyLanguage(label) ?? inWords(name), inMyLanguage(help)];
  return [strings.fields[key]!].flat() as [string, string?];
}

export const optionName = (option: string): string => strings.options[option] ?? inWords(option);

export const languageName = (code: string): string =>
  new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;

export function explainRefusal({ reason, values }: Pick<Refusal, 'reason' | 'values'>): string {
  const field = values.field && wordsFor({ name: String(values.field) })[0];
  return interpolate(strings.refusals[reason] ?? reason, { ...values, ...(field && { field }) });
}

/** `{name}` in a translation stands for what the loader's message quotes first. */
export function explainMistake(message: string): string {
  const translation = Object.entries(strings.mistakes ?? {}).find(([start]) => message.startsWith(start))?.[1];
  return translation ? interpolate(translation, { name: /"(.*?)"/.exec(message)?.[1] ?? '' }) : message;
}
