/** Reads single files of `content/`, and collects what is wrong with them so that all is reported at once. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import sharp from 'sharp';
import type { z } from 'zod';
import { explainIssue, toProblems, type ContentProblem } from './problems.ts';
import type { Picture } from './types.ts';
import { readYaml } from './yaml.ts';

const FRONT_MATTER = /^\s*?---[ \t]*\n(.*?)^---[ \t]*$/ms;
const CLUTTER = /^\.|^~\$|~$|^(thumbs\.db|desktop\.ini|__MACOSX|Icon\r)$/i;

export class ContentFolder {
  readonly directory: string;
  readonly problems: ContentProblem[] = [];
  private readonly pictures = new Map<string, Promise<Picture | undefined>>();

  constructor(directory: string) {
    this.directory = directory;
  }

  report(file: string, field: string | undefined, message: string): undefined {
    this.problems.push({ file, field, message });
  }

  isFolder(path: string): boolean {
    return statSync(join(this.directory, path), { throwIfNoEntry: false })?.isDirectory() ?? false;
  }

  /** The names in a folder, without what editors and file managers leave there. */
  list(path: string): string[] {
    if (!this.isFolder(path)) return [];
    return readdirSync(join(this.directory, path))
      .filter((name) => !CLUTTER.test(name))
      .sort();
  }

  /** A path as it is spelt on disk: macOS stores umlauts in file names decomposed. */
  find(path: string): string | undefined {
    let found = '';
    for (const part of posix.normalize(path).normalize().split('/')) {
      const name = this.list(found).find((entry) => entry.normalize() === part);
      if (name === undefined) return undefined;
      found = posix.join(found, name);
    }
    return found;
  }

  yaml<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> | undefined {
    return this.check(file, this.values(file), schema);
  }

  /** A YAML file's values, not yet checked. */
  values(file: string): unknown {
    const source = this.text(file);
    return source === undefined ? undefined : this.parse(file, source);
  }

  markdown<Schema extends z.ZodType>(
    file: string,
    schema: Schema,
  ): { frontMatter?: z.output<Schema>; markdown: string } | undefined {
    const source = this.text(file);
    if (source === undefined) return undefined;
    const match = FRONT_MATTER.exec(source);
    if (match?.index !== 0) {
      return this.report(file, undefined, 'has no front matter. Start it with title and summary between two --- lines');
    }
    // Without its dashes, the block keeps the line numbers that the owner sees.
    const values = this.parse(file, match[0].replace(/^---[ \t]*$/gm, ''));
    return { frontMatter: this.check(file, values, schema), markdown: source.slice(match[0].length).trim() };
  }

  check<Schema extends z.ZodType>(file: string, values: unknown, schema: Schema): z.output<Schema> | undefined {
    if (values === undefined) return undefined;
    const result = schema.safeParse(values, { error: explainIssue, reportInput: true });
    // A value that YAML has cut short is reported already.
    const reported = this.problems.filter((problem) => problem.file === file).map(({ field }) => field);
    const problems = toProblems(file, result.error?.issues ?? []);
    this.problems.push(...problems.filter(({ field }) => !reported.includes(field)));
    return result.data;
  }

  picture(path: string): Promise<Picture | undefined> {
    const picture = this.pictures.get(path) ?? this.readPicture(path);
    this.pictures.set(path, picture);
    return picture;
  }

  private async readPicture(path: string): Promise<Picture | undefined> {
    const file = join(this.directory, path);
    try {
      const bytes = readFileSync(file);
      const { autoOrient, format } = await sharp(bytes).metadata();
      // Half a download, or a phone's HEIC, has a sound header and fails only when it is drawn.
      if (format !== 'svg') await sharp(bytes).resize(16).raw().toBuffer();
      const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
      return { file, hash, ...autoOrient, drawing: format === 'svg' ? asDrawing(bytes.toString()) : undefined };
    } catch {
      return this.report(path, undefined, 'cannot be read as a picture. Save it as SVG, PNG, JPEG, WebP or AVIF');
    }
  }

  private text(file: string): string | undefined {
    let text: string;
    try {
      const bytes = readFileSync(join(this.directory, file));
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n').normalize();
    } catch (error) {
      return this.report(file, undefined, this.whyUnreadable(file, (error as NodeJS.ErrnoException).code));
    }
    // Nobody sees these, yet one of them makes a feed invalid.
    const line = text.split('\n').findIndex((one) => /[^\P{Cc}\t]/u.test(one)) + 1;
    return line ? this.report(file, `line ${line}`, 'holds an invisible control character. Type the line anew') : text;
  }

  private whyUnreadable(file: string, code: string | undefined): string {
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'is not UTF-8 text. Save it again with the encoding UTF-8';
    if (code !== 'ENOENT') return `cannot be read (${code}). Check that it is a file, and that you may open it`;
    const { dir, name, base } = posix.parse(file);
    const misnamed = this.list(dir).find(
      (other) => other !== base && other.toLowerCase().startsWith(`${name.toLowerCase()}.`),
    );
    return misnamed ? `is missing. Rename ${misnamed} to ${base}` : 'is missing. Add it';
  }

  private parse(file: string, source: string): unknown {
    const { values, mistakes } = readYaml(source);
    this.problems.push(...mistakes.map((mistake) => ({ file, ...mistake })));
    return values;
  }
}

/** Styles and scripts would break the page's CSP and ids could clash, so such an SVG is shown as an image. */
function asDrawing(svg: string): string | undefined {
  if (!svg.includes('currentColor') || /<style|<script|\s(style|id|href|on\w+)=/.test(svg)) return undefined;
  return svg.slice(svg.indexOf('<svg')).replace(/>\s+</g, '><').trim();
}
