/** The site that the posts come from: its generator, its settings, and where it keeps posts and pictures. */
import { globSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';

export type Values = Record<string, unknown>;
type Generator = keyof typeof SETTINGS_FILES;

export interface OldSite {
  generator?: Generator;
  /** No picture is taken from outside it. */
  root: string;
  /** The folders with posts. */
  folders: string[];
  settings: Values;
  /** Files with settings that are broken. */
  unreadable: string[];
  url?: URL;
  /** By the ids that posts use for them. */
  authors: Values;
}

const SETTINGS_FILES = {
  hugo: '{,config/_default/}{hugo,config}.{toml,yaml,yml,json}',
  jekyll: '_config.{yml,yaml,toml}',
  eleventy: '{.eleventy,eleventy.config}.*',
  astro: 'astro.config.*',
};
/** Without settings, the site ends above the last folder with such a name. */
const WITHIN_A_SITE = /^(_?posts?|_drafts|blog|articles|news|content|pages|src|[a-z]{2}|\d+)$/;
const DATA = '{,src/}{_data,data}';
const POST_FOLDERS =
  '{{,[!_]*/}_posts,_drafts,{,src/,content/,src/content/,src/data/,src/pages/}{blog,post,posts,articles,news}}';

/** Other generators let a quoted text run on without an indent, and exporters leave a `\` in it as it is. */
const asStrictYaml = (source: string): string =>
  source.replace(/(?<=^[\w-]+:\s+)("(?:\\[^]|[^"\\])*"|'(?:''|[^'])*')/gm, (text) => {
    const indented = text.replaceAll('\n', '\n  ');
    return text.startsWith('"')
      ? indented.replace(/\\(?:["\\/nt\n]|[xuU](?=[\da-fA-F]{2})|())/g, (sign, stray) => (stray === '' ? '\\\\' : sign))
      : indented;
  });

/** As text, like our own content: `1984` is a title, and a date keeps its day. */
export function parseValues(source: string, format: string): Values {
  const parsed: unknown =
    format === 'toml'
      ? parseToml(source)
      : parseYaml(asStrictYaml(source), { schema: 'failsafe', uniqueKeys: false, merge: true, logLevel: 'error' });
  const json = JSON.stringify(parsed ?? {}, (_key, value) => (typeof value === 'object' ? value : String(value)));
  return Object(JSON.parse(json));
}

/** By a path such as `cover.image`. Hugo reads keys without regard to case. */
export const valueAt = (values: unknown, path: string): unknown =>
  path
    .toLowerCase()
    .split('.')
    .reduce((within, key) => Object.entries(within ?? {}).find(([name]) => name.toLowerCase() === key)?.[1], values);

/** The first of these that holds text. */
export const textAt = (values: unknown, ...paths: string[]): string | undefined =>
  paths
    .map((path) => valueAt(values, path))
    .find((value): value is string => typeof value === 'string' && !/^(|~|null)$/.test(value.trim()))
    ?.trim();

export const listAt = (values: unknown, path: string): unknown[] => [valueAt(values, path) ?? []].flat();

export const isTrue = (text = ''): boolean => /^(true|yes|on|1)$/i.test(text);

export const filesIn = (folder: string, pattern: string): string[] =>
  globSync(pattern, { cwd: folder, exclude: ['**/node_modules'] })
    .map((path) => join(folder, path))
    .sort();

/** `undefined` if the file is broken. Settings that are a program are not run. */
export function readValues(file: string | undefined): Values | undefined {
  try {
    return file && /\.(toml|ya?ml|json)$/.test(file)
      ? parseValues(readFileSync(file, 'utf8'), extname(file).slice(1))
      : {};
  } catch {
    return undefined;
  }
}

function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}

function urlIn(files: string[]): URL | undefined {
  const setting = /(?:^|[{,])\s*["']?(?:baseURL|url|site|host)["']?\s*[:=]\s*["']?(https?:\/\/[^\s"',]+)/im;
  const address = files.map((file) => setting.exec(readFileSync(file, 'utf8'))?.[1]).find(Boolean);
  return URL.parse(address ?? '') ?? undefined;
}

function settingsIn(root: string): { root: string; generator: Generator; file: string }[] {
  return (Object.keys(SETTINGS_FILES) as Generator[]).flatMap((generator) =>
    filesIn(root, SETTINGS_FILES[generator]).map((file) => ({ root, generator, file })),
  );
}

/** A `config.yaml` need not be Hugo's: Astro themes have one too. */
const isAmbiguous = (file: string): boolean =>
  basename(file).startsWith('config.') && !textAt(readValues(file), 'baseURL');

/** The given folder holds the posts, or is the whole site. */
export function readOldSite(given: string): OldSite {
  const folder = realpathSync(given);
  // This project has an Astro config too, and the old site may lie within it.
  const above = ancestorsOf(folder).filter((one) => one === folder || !ancestorsOf(process.cwd()).includes(one));
  const candidates = above.flatMap(settingsIn);
  const found = candidates.find(({ file }) => !isAmbiguous(file)) ?? candidates[0];
  const root = found?.root ?? above.find((one) => !WITHIN_A_SITE.test(basename(one))) ?? above.at(-1) ?? folder;
  const [permalinks] = filesIn(root, 'config/_default/permalinks.*');
  return {
    generator: found?.generator ?? (basename(folder) === '_posts' ? 'jekyll' : undefined),
    root,
    folders: found?.root === folder ? filesIn(root, POST_FOLDERS) : [folder],
    settings: { permalinks: readValues(permalinks), ...readValues(found?.file) },
    unreadable: found && !readValues(found.file) ? [found.file] : [],
    url: found && urlIn([found.file, ...filesIn(root, `${DATA}/{site,metadata}.*`)]),
    authors: readValues(filesIn(root, `${DATA}/authors.*`)[0]) ?? {},
  };
}

/** The file behind a picture's path, as any of the generators would find it from this post. */
export function findFile({ root, url, settings }: OldSite, post: string, path: string): string | undefined {
  const base = textAt(settings, 'baseurl')?.replace(/^\w+:\/\/[^/]*/, '') ?? url?.pathname ?? '';
  const plain = path.replace(/^[~@]\/?/, '/');
  const spellings = [plain, plain.startsWith(base) ? plain.slice(base.length) : plain, plain.replace(/^(\.\.\/)+/, '')];
  const folders = [post.replace(/\.\w+$/, ''), ...ancestorsOf(dirname(post))].filter((one) =>
    `${one}/`.startsWith(root),
  );
  const places = folders.flatMap((one) =>
    ['', 'static', 'public', 'assets', 'src', 'images'].map((sub) => join(one, sub)),
  );
  return spellings
    .flatMap((spelling) => [spelling, spelling.normalize('NFD')])
    .flatMap((spelling) => places.map((place) => join(place, spelling)))
    .find((file) => isFile(file) && realpathSync(file).startsWith(root + sep));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
