/** Reads single files of `content/`, and collects what is wrong with them so that all is reported at once. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { parseDocument, type ErrorCode } from 'yaml';
import type { z } from 'zod';
import { explainIssue, toProblems, type ContentProblem } from './problems.ts';
import type { Picture } from './types.ts';

const FRONT_MATTER = /^\s*?---[ \t]*\n(.*?)^---[ \t]*$/ms;
const CLUTTER = /^\.|~$|^(thumbs\.db|desktop\.ini)$/i;

const YAML_FIXES: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'repeats a field. Remove one of the two',
  TAB_AS_INDENT: 'is indented with a tab. Use spaces',
};
const YAML_FIX =
  'is not valid YAML. Check the indentation, and put text that holds ": " or starts with a sign in quotes';

export class ContentFolder {
  readonly directory: string;
  readonly problems: ContentProblem[] = [];

  constructor(directory: string) {
    this.directory = directory;
  }

  report(file: string, field: string | undefined, message: string): undefined {
    this.problems.push({ file, field, message });
  }

  has(path: string): boolean {
    return existsSync(join(this.directory, path));
  }

  list(path: string): Dirent[] {
    if (!this.has(path)) return [];
    return readdirSync(join(this.directory, path), { withFileTypes: true }).filter(({ name }) => !CLUTTER.test(name));
  }

  yaml<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> | undefined {
    const source = this.text(file);
    return source === undefined ? undefined : this.parse(file, source, schema);
  }

  markdown<Schema extends z.ZodType>(
    file: string,
    schema: Schema,
  ): { frontMatter: z.output<Schema>; markdown: string } | undefined {
    const source = this.text(file);
    if (source === undefined) return undefined;
    const match = FRONT_MATTER.exec(source);
    if (match?.index !== 0) {
      return this.report(file, undefined, 'has no front matter. Start it with title and summary between two --- lines');
    }
    // Without its dashes, the block keeps the line numbers that the owner sees.
    const frontMatter = this.parse(file, match[0].replace(/^---[ \t]*$/gm, ''), schema);
    return frontMatter === undefined ? undefined : { frontMatter, markdown: source.slice(match[0].length).trim() };
  }

  async picture(path: string): Promise<Picture | undefined> {
    const file = join(this.directory, path);
    try {
      const bytes = readFileSync(file);
      const { autoOrient, format } = await sharp(bytes).metadata();
      const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
      return { file, hash, ...autoOrient, drawing: format === 'svg' ? asDrawing(bytes.toString()) : undefined };
    } catch {
      return this.report(path, undefined, 'cannot be read as a picture. Save it as SVG, PNG, JPEG, WebP or AVIF');
    }
  }

  private text(file: string): string | undefined {
    if (!this.has(file)) return this.report(file, undefined, 'is missing. Add the file');
    const bytes = readFileSync(join(this.directory, file));
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n').normalize();
    } catch {
      return this.report(file, undefined, 'is not UTF-8 text. Save it again with the encoding UTF-8');
    }
  }

  private parse<Schema extends z.ZodType>(file: string, source: string, schema: Schema): z.output<Schema> | undefined {
    const document = parseDocument(source, { schema: 'failsafe', logLevel: 'error' });
    const [error] = document.errors;
    if (error) return this.report(file, `line ${error.linePos?.[0].line}`, YAML_FIXES[error.code] ?? YAML_FIX);

    let values: unknown;
    try {
      values = withoutBlanks(document.toJS()) ?? {};
    } catch {
      return this.report(file, undefined, 'has a value that starts with *. Put it in quotes');
    }
    const result = schema.safeParse(values, { error: explainIssue });
    if (!result.success) this.problems.push(...toProblems(file, result.error.issues));
    return result.data;
  }
}

/** A field left blank counts as not given. Its key stays, so that a misspelt one is still caught. */
function withoutBlanks(value: unknown): unknown {
  if (value === '' || value === null) return undefined;
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withoutBlanks(field)]));
}

/** Styles and scripts would break the page's CSP and ids could clash, so such an SVG is shown as an image. */
function asDrawing(svg: string): string | undefined {
  if (!svg.includes('currentColor') || /<style|<script|\s(style|id|href|on\w+)=/.test(svg)) return undefined;
  return svg.slice(svg.indexOf('<svg')).replace(/>\s+</g, '><').trim();
}
