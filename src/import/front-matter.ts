/** Splits an old file into its front matter and its text. */
import { readFileSync } from 'node:fs';
import { parseValues, type Values } from './old-site.ts';

/** YAML or TOML between fences, or a bare JSON object. */
const FRONT_MATTER = /^\s*(?:(---|\+\+\+)(\w*)[ \t]*\n(.*?)^(?:\1|\.\.\.)|(\{\s*".*?^\}))[ \t]*$\n?/ms;

/** `values` is absent if the front matter cannot be read. */
export function splitFile(source: string): { head: string; values?: Values; body: string } {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\uFDD0\uFDD1]/gu, '')
    .normalize();
  const match = FRONT_MATTER.exec(text);
  const [head = '', fence, format, fenced, json] = match?.index === 0 ? match : [];
  const body = text.slice(head.length);
  try {
    return { head, body, values: parseValues(fenced ?? json ?? '', fence === '+++' ? 'toml' : (format ?? '')) };
  } catch {
    return { head, body };
  }
}

export const frontMatterOf = (file: string): Values => splitFile(readFileSync(file, 'utf8')).values ?? {};
