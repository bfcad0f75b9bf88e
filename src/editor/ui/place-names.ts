/** Says in words where in a file something is: "German · Sections 2 · Title". */
import type { Path } from '../documents/values.ts';
import { languageOf } from '../files.ts';
import { languageName, setup, word, wordsFor } from './setup.ts';

const isKnown = (name: string): boolean => Object.hasOwn(setup.strings.fields, name);

function fieldName(name: string): string {
  if (name === 'type') return word('type');
  return isKnown(name) ? wordsFor({ name })[0] : name;
}

export function pathName(path: Path): string {
  if (path[0] === 'body') return word('body');
  const parts = path.slice(1).map((part) => (typeof part === 'number' ? ` ${part + 1}` : ` · ${fieldName(part)}`));
  return parts.join('').slice(3);
}

export function placeName(file: string, path: Path): string {
  const language = languageOf(file);
  return [language && languageName(language), pathName(path)].filter(Boolean).join(' · ');
}
