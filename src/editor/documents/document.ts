/** Between a content file's text and its values. Writing back what was read changes no byte. */
import { patchYaml, readFields } from './patch-yaml.ts';
import type { Doc } from './values.ts';

const MARKDOWN = /^(\uFEFF?\s*?---[ \t]*\r?\n)(.*?)(^---[ \t]*$)((?:\s*\n)?)(.*)/ms;

function partsOf(text: string): Record<'opening' | 'yaml' | 'closing' | 'gap' | 'body' | 'tail', string> {
  const [, opening, yaml = '', closing = '', gap = '', rest = ''] = MARKDOWN.exec(text) ?? [];
  if (opening === undefined || !text.startsWith(opening)) throw new SyntaxError('The file has no front matter.');
  const body = rest.trimEnd();
  return { opening, yaml, closing, gap, body, tail: rest.slice(body.length) };
}

const withPlainBreaks = (text: string): string => text.replaceAll('\r\n', '\n');

/** Throws a `SyntaxError` if the text cannot be read. */
export function readDoc(file: string, text: string): Doc {
  if (!file.endsWith('.md')) return { fields: readFields(text) };
  const { yaml, body } = partsOf(text);
  return { fields: readFields(yaml), body: withPlainBreaks(body) };
}

/** `source` is the file as it is, if there is one. */
export function writeDoc(file: string, { fields = {}, body = '' }: Doc, source?: string): string {
  if (!file.endsWith('.md')) return patchYaml(source ?? '', fields);
  const old = partsOf(source ?? '---\n---\n');
  const head = old.opening + patchYaml(old.yaml, fields) + old.closing;
  if (withPlainBreaks(old.body) === body) return head + old.gap + old.body + old.tail;
  const lineBreak = old.opening.includes('\r\n') ? '\r\n' : '\n';
  const [gap, tail] = old.body ? [old.gap, old.tail] : [lineBreak.repeat(2), lineBreak];
  return body.trim() ? head + gap + body.trimEnd().replaceAll('\n', lineBreak) + tail : head + lineBreak;
}
