/** `npm run import`: turns another site's Markdown posts into `content/posts/`. It makes no network request. */
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isMap, parseDocument, stringify } from 'yaml';
import { toId } from '../site/ids.ts';
import { decode } from '../site/links.ts';
import { contentFolderOf, loadSite, type Environment } from '../site/load.ts';
import { ContentError, describeProblem } from '../site/problems.ts';
import type { Site } from '../site/types.ts';
import { OldAddresses, plainPath } from './addresses.ts';
import { edited, NOTE_START } from './notes.ts';
import { readPosts, type OldPost } from './old-posts.ts';
import { readOldSite, textAt } from './old-site.ts';
import { movePost, type NewPost } from './post.ts';

const USAGE = 'Usage: npm run import -- FOLDER --language CODE [--permalink /:year/:month/:day/:slug/]';

/** Something that the user can mend. */
class Refusal extends Error {}

interface Written extends NewPost {
  post: OldPost;
  /** Within `content/`. */
  file: string;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

const pathsOf = ({ locales, base }: Site): string[] =>
  locales.flatMap(({ pages }) => [...pages.values()].map(({ path }) => plainPath(path.slice(base.length - 1))));

function readArguments(
  args: string[],
  { config }: Site,
  { INIT_CWD = '' }: Environment,
): { folder: string; language: string; permalink?: string } {
  const options = { language: { type: 'string' }, permalink: { type: 'string' } } as const;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const { languages } = config;
    if (positionals.length !== 1) throw new Error('Name one folder, in quotes if it has a space.');
    const folder = resolve(INIT_CWD, positionals[0] ?? '');
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`${folder} is not a folder. For a WordPress export, see docs/import.md.`);
    }
    const wanted = values.language ?? (languages.length === 1 ? languages[0] : undefined);
    const language = languages.find((code) => code.toLowerCase() === wanted?.toLowerCase());
    if (!language)
      throw new Error(`--language must be one of the languages in content/site.yaml: ${languages.join(', ')}.`);
    if (
      (values.permalink && !/^(https?:\/\/[^/]+)?(\/+(:(year|month|day|slug)\b|[^:])*)$/.test(values.permalink)) ||
      values.permalink?.includes(':slug') === false
    ) {
      throw new Error('--permalink must be a path or an address with :slug, and optionally :year, :month and :day.');
    }
    return { folder, language, permalink: values.permalink };
  } catch (error) {
    throw new Refusal(`${(error as Error).message}\n${USAGE}`);
  }
}

function write(directory: string, { post, file, frontMatter, body }: Written): void {
  const head = stringify({ ...frontMatter, draft: post.isDraft || undefined }, { lineWidth: 0, singleQuote: true });
  writeFileSync(join(directory, file), `---\n${head}---\n\n${post.notes.placedIn(body)}`);
}

/** The loader has the last word. A post that it refuses becomes a draft, so that the site still builds. */
async function loadWithDrafts(written: Written[], environment: Environment): Promise<Site> {
  try {
    return await loadSite(environment);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const refused = written.filter(
      ({ file, post }) => !post.isDraft && error.problems.some((one) => one.file === file),
    );
    if (refused.length === 0) throw error;
    for (const one of refused) {
      const problems = error.problems.filter(({ file }) => file === one.file).map(describeProblem);
      one.post.notes.add(
        'something that the build refuses, so the post is a draft',
        problems.join('\n').replace(/line \d+: /g, ''),
      );
      one.post.isDraft = true;
      write(contentFolderOf(environment).directory, one);
    }
    return loadWithDrafts(written, environment);
  }
}

/** Adds lines, and leaves the owner's own as they are. */
function withRedirects(source: string, redirects: Record<string, string>): string {
  const lineEnd = source.includes('\r\n') ? '\r\n' : '\n';
  const lines = (indent: string): string =>
    `\n${stringify(redirects, { lineWidth: 0 }).trimEnd()}`.replaceAll('\n', lineEnd + indent);
  const present = parseDocument(source).get('redirects');
  const start = isMap(present) ? present.range?.[0] : undefined;
  if (start !== undefined && source[start] === '{') {
    return edited(source, [[start, start + 1, `${JSON.stringify(redirects).slice(0, -1)},`]]);
  }
  const indent = start === undefined ? '  ' : source.slice(source.lastIndexOf('\n', start) + 1, start);
  const heading = /^(["']?redirects["']?:)(?: *(?:null|~))?(.*)/m;
  return heading.test(source)
    ? source.replace(heading, (_line, key: string, rest: string) => key + rest + lines(indent))
    : `${source.trimEnd()}${lineEnd}${lineEnd}redirects:${lines(indent)}${lineEnd}`;
}

/** Returns how many were added. */
function addRedirects(
  posts: OldPost[],
  addresses: OldAddresses,
  site: Site,
  language: string,
  directory: string,
): number {
  const locale = site.locales.find((one) => one.language === language);
  const taken = new Set(
    [...pathsOf(site), ...Object.keys(site.config.redirects ?? {})].map((path) => decode(path).replace(/\/$/, '')),
  );
  const redirects = posts.flatMap((post) => {
    // The post may be here from an earlier run. One of another day only shares its name.
    const page = locale?.posts.find(({ id, date }) => id === post.id && date === post.date);
    if (!page) return [];
    // A folder's name would lead to the first language that has the post.
    const target = locale === site.locales[0] ? page.key : page.path.slice(site.base.length - 1);
    return addresses.of(post).flatMap((path) => {
      const from = decode(path.startsWith(site.base) ? path.slice(site.base.length - 1) : path);
      const key = from.replace(/\/$/, '');
      if (taken.has(key) || /[?#*:"\\]/.test(from)) return [];
      taken.add(key);
      return [[from, target] as const];
    });
  });
  const file = join(directory, 'site.yaml');
  if (redirects.length > 0)
    writeFileSync(file, withRedirects(readFileSync(file, 'utf8'), Object.fromEntries(redirects)));
  return redirects.length;
}

function needsOf({ post, file }: Written): string[] {
  const kinds = [...Map.groupBy(post.notes.all, ({ what }) => what)].map(([what, notes]) => {
    const example = notes[0]?.source.replace(/\s+/g, ' ').replace(/(?<=^.{100}).+/u, '…');
    return `  ${what}${example && `: ${example}`}${notes.length > 1 ? ` (and ${notes.length - 1} more)` : ''}`;
  });
  return kinds.length > 0 ? [`content/${file}, from ${post.stem}`, ...kinds] : [];
}

/** Returns the report, and whether every post could be read. */
async function run(args: string[], environment: Environment): Promise<{ lines: string[]; isWhole: boolean }> {
  const before = await loadSite(environment);
  const { folder, language, permalink } = readArguments(args, before, environment);
  const old = readOldSite(folder);
  old.url = URL.parse(permalink ?? '') ?? old.url;
  const { posts, others, unreadable } = readPosts(old, language);
  if (posts.length + unreadable.length === 0) {
    throw new Refusal(
      `${folder} has no posts${others > 0 ? ` in "${language}"` : ''}. Name the folder with the Markdown files.`,
    );
  }

  const content = contentFolderOf(environment);
  const addresses = new OldAddresses(posts, old, language, permalink?.replace(/^https?:\/\/[^/]+/, ''));
  const paths = new Set(pathsOf(before));
  const serves = (path: string): boolean => paths.has(plainPath(path)) || existsSync(join('public', path));
  const folders = new Map(content.list('posts').map((name) => [toId(name), name]));
  const slugs = new Set(
    before.locales.find((one) => one.language === language)?.posts.map(({ path }) => path.split('/').at(-2)),
  );

  const [written, kept]: [Written[], string[]] = [[], []];
  for (const post of posts) {
    const place = `posts/${folders.get(post.id) ?? post.id}`;
    const [file, directory] = [`${place}/${language}.md`, join(content.directory, place)];
    if (existsSync(join(content.directory, file))) {
      kept.push(`content/${file} exists already, so ${post.stem} was left out.`);
      continue;
    }
    const moved = await movePost(post, directory, { old, addresses, origin: before.origin, serves });
    const wanted = [toId(textAt(post.values, 'slug') ?? ''), post.id, toId(`${post.id} ${post.date ?? 2}`)];
    const slug = wanted.find((one) => one && !slugs.has(one));
    slugs.add(slug);
    if (slug !== post.id) moved.frontMatter.slug = slug;

    mkdirSync(directory, { recursive: true });
    for (const [name, source] of moved.pictures) copyFileSync(source, join(directory, name));
    written.push({ ...moved, post, file });
    write(content.directory, written.at(-1)!);
  }

  const site = await loadWithDrafts(written, environment);
  const redirects = addRedirects(posts, addresses, site, language, content.directory);
  const drafts = written.filter(({ post }) => post.isDraft).length;
  const pictures = written.reduce((sum, one) => sum + one.pictures.size, 0);
  const needs = written.map(needsOf).filter((lines) => lines.length > 0);
  const withoutAddress = written.filter(({ post }) => !post.isDraft && addresses.of(post).length === 0).length;
  const lines = [
    ...needs.flat(),
    ...kept,
    ...unreadable.map(
      (file) => `${relative(folder, file)} is not UTF-8 text. Save it with that encoding, and import again.`,
    ),
    `\nImported ${count(written.length, 'post')} (${count(drafts, 'draft')}), ${count(pictures, 'picture')} and ${count(redirects, 'redirect')}.`,
    kept.length > 0 && `Left out ${count(kept.length, 'post')} that the site has already.`,
    others > 0 && `Left out ${count(others, 'file')} in other languages.`,
    redirects > 0 && addresses.learnt && `The posts' links show their old addresses as ${addresses.learnt}.`,
    withoutAddress > 0 &&
      `No old address is known for ${count(withoutAddress, 'post')}. See --permalink in docs/import.md.`,
    needs.length > 0 &&
      `Have a look at the ${count(needs.length, 'post')} above. Search for "${NOTE_START}", and delete each comment once it is settled.`,
  ];
  return { lines: lines.flatMap((line) => line || []), isWhole: unreadable.length === 0 };
}

export async function importPosts(args: string[], environment: Environment): Promise<void> {
  try {
    const { lines, isWhole } = await run(args, environment);
    console.log(lines.join('\n').trim());
    if (!isWhole) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
