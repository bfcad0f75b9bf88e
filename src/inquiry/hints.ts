/** What a question says below its label. The page and the receiver's page for a failed post both show it. */
import { figuresLine, interpolate } from '../site/format.ts';
import type { Dictionary, Notation } from '../site/types.ts';
import { takesFiles, type Field } from './fields.ts';
import { MAX_FILE_MB } from './files.ts';

function fileLimits({ accept = [], max = 1 }: Field, { files }: Dictionary['form']): string {
  const kinds = accept.map((kind) => files[kind]).join(', ');
  const limits = interpolate(max === 1 ? files.one : files.several, { count: max, size: MAX_FILE_MB });
  return `${kinds.replace(/./, (letter) => letter.toUpperCase())}. ${limits}`;
}

export function hintOf(field: Field, text: Dictionary['form'], notation: Notation): string {
  const { hint, hintKey, byUnit } = field;
  const parts = [
    hintKey ? text[hintKey] : hint,
    figuresLine({ byUnit }, notation),
    takesFiles(field) && fileLimits(field, text),
  ];
  return parts.filter(Boolean).join(' ');
}
