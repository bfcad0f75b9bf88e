// The earlier states of Vorlage's code. One of them is the base of an update's merge, as a project need share no history.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { PACKED } from './template.js';

/** @typedef {Map<string, string>} Files by path, one character to a byte */

/** Committed, as npm takes a package from GitHub without its history. */
export const RELEASES = 'scripts/create/releases.json.br';
/** The commits between the releases, where npm had them when it packed. */
export const COMMITS = `${PACKED}/commits.json.br`;
const FIRST_RELEASE = '4a116e5';

/** What an update merges file by file. @param {string} path */
export const isCode = (path) =>
  !/^(content|public|\.data)\/|(^|\/)\.env$/.test(path) && !['package-lock.json', RELEASES].includes(path);

/** @param {string} folder @param {string[]} args @param {import('node:child_process').ExecFileSyncOptions} [options] */
export const git = (folder, args, options) =>
  String(execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity, ...options }));

/** @param {string} repository @param {string[]} commits @returns {Files[]} */
export function statesAt(repository, commits) {
  const trees = commits.map((commit) =>
    [...git(repository, ['ls-tree', '-rz', commit]).matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)]
      .map(([, id = '', path = '']) => ({ id, path }))
      // The first release kept its strings with the content.
      .filter(({ path }) => isCode(path) || path.startsWith('content/ui/')),
  );
  const ids = [...new Set(trees.flat().map(({ id }) => id))];
  const batch = git(repository, ['cat-file', '--batch=%(objectsize)'], { input: ids.join('\n'), encoding: 'latin1' });
  let end = -1;
  const texts = new Map(
    ids.map((id) => {
      const start = batch.indexOf('\n', end + 1) + 1;
      end = start + Number(batch.slice(end + 1, start));
      return [id, batch.slice(start, end)];
    }),
  );
  return trees.map((tree) => new Map(tree.map(({ id, path }) => [path, texts.get(id) ?? ''])));
}

/** Oldest first. None outside a checkout that reaches back to the first release. @param {string} template */
export function statesInCheckout(template) {
  if (!existsSync(join(template, '.git'))) return [];
  try {
    return statesAt(template, git(template, ['rev-list', '--reverse', `${FIRST_RELEASE}..HEAD`]).match(/\w+/g) ?? []);
  } catch {
    return [];
  }
}

/** Each text is stored once. @param {string} file @param {Files[]} states */
export function writeStates(file, states) {
  const texts = [...new Set(states.flatMap((files) => [...files.values()]))];
  const places = new Map(texts.map((text, place) => [text, place]));
  const trees = states.map((files) => [...files].map(([path, text]) => [path, places.get(text)]));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(file, brotliCompressSync(JSON.stringify({ texts, trees }), { params }));
}

/** @param {string} file @returns {Files[]} */
export function readStates(file) {
  if (!existsSync(file)) return [];
  /** @type {{ texts: string[], trees: [string, number][][] }} */
  const { texts, trees } = JSON.parse(brotliDecompressSync(readFileSync(file)).toString());
  return trees.map((tree) => new Map(tree.map(([path, place]) => [path, texts[place] ?? ''])));
}

/** Oldest first. @param {string} template */
export const earlierStates = (template) => [
  ...readStates(join(template, RELEASES)),
  ...readStates(join(template, COMMITS)),
  ...statesInCheckout(template),
];
