// Three-way merges: of files by git, of package.json by key, and of the interface strings.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, parseDocument } from 'yaml';
import { git } from './history.js';

/** @typedef {import('./history.js').Files} Files */

/** How many lines only one of the two has. @param {string} one @param {string} other */
function differingLines(one, other) {
  const lines = new Set(one.split('\n'));
  const otherLines = new Set(other.split('\n'));
  const shared = [...lines].filter((line) => otherLines.has(line)).length;
  return lines.size + otherLines.size - 2 * shared;
}

/** The state that has the most files in common with the project; among equals, the most lines, then the oldest.
 * @param {Files[]} states @param {Files} own */
export function closestState(states, own) {
  const plain = new Map(
    [...own].map(([path, text]) => [path, text.includes('\0') ? text : text.replaceAll('\r\n', '\n')]),
  );
  const counts = states.map((files) => [...files].filter(([path, text]) => plain.get(path) === text).length);
  const most = Math.max(...counts);
  /** @param {Files} files */
  const distance = (files) =>
    [...files].reduce((sum, [path, text]) => sum + differingLines(text, plain.get(path) ?? text), 0);
  const [best] = states
    .filter((_files, index) => counts[index] === most)
    .map((files) => ({ files, distance: distance(files) }))
    .sort((a, b) => a.distance - b.distance);
  return best && most > best.files.size / 4 ? best.files : undefined;
}

/** @param {string} file @param {string} text */
export function writeBytes(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, 'latin1');
}

/** By git's two letters for a file that it could not merge. @type {Record<string, string>} */
const CONFLICTS = {
  UU: 'You and the release changed the same lines. Both versions stand between <<<<<<< and >>>>>>>.',
  AA: 'The release has a new file of this name. Both versions stand between <<<<<<< and >>>>>>>.',
  UD: 'You changed it, and the release no longer has it. Move your change to where it now belongs, then delete the file.',
  AU: 'You and the release moved the same file. This is your place for it.',
  UA: "You and the release moved the same file. This is the release's place for it.",
};

/** In a repository of its own, so that git follows moved files and the project's history is not touched.
 * @param {Files} base @param {Files} own @param {Files} release @param {string} name what the conflict markers call the release
 * @returns {{ changes: Map<string, string | undefined>, conflicts: Map<string, string>, stillDeleted: string[] }} */
export function mergeFiles(base, own, release, name) {
  const folder = mkdtempSync(join(tmpdir(), 'vorlage-update-'));
  // The user's own settings could run hooks, ask for a signature or change line ends.
  const inherited = Object.entries(process.env).filter(([key]) => !key.startsWith('GIT_'));
  const env = {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_GLOBAL: join(folder, '.git/none'),
    GIT_CONFIG_NOSYSTEM: '1',
  };
  const settings = [
    'user.name=Vorlage',
    'user.email=update@vorlage.example',
    'merge.conflictStyle=diff3',
    'merge.directoryRenames=false',
    // It would run in the background, and write to the folder while that is removed.
    'maintenance.auto=false',
  ];
  /** @param {string[]} args */
  const run = (...args) => git(folder, [...settings.flatMap((one) => ['-c', one]), ...args], { env });
  /** @param {Files} files */
  function commit(files) {
    for (const entry of readdirSync(folder)) if (entry !== '.git') rmSync(join(folder, entry), { recursive: true });
    for (const [path, text] of files) writeBytes(join(folder, path), text);
    // From an empty index, as git would take a file of the same size and second for unchanged.
    run('read-tree', '--empty');
    run('add', '--all', '--force');
    run('commit', '--quiet', '--allow-empty', '--message=State');
  }

  try {
    run('init', '--quiet');
    writeBytes(join(folder, '.git/info/attributes'), '* text=auto eol=lf\n');
    commit(base);
    run('branch', 'yours');
    run('checkout', '--quiet', '-b', name);
    commit(release);
    run('checkout', '--quiet', 'yours');
    commit(own);
    try {
      run('merge', '--no-commit', '--no-ff', name);
    } catch (error) {
      if (!run('ls-files', '--unmerged')) throw error;
    }

    /** @type {ReturnType<typeof mergeFiles>} */
    const result = { changes: new Map(), conflicts: new Map(), stillDeleted: [] };
    const status = run('status', '--porcelain', '--no-renames', '-z');
    for (const [, state = '', path = ''] of status.matchAll(/(..) ([^\0]+)\0/g)) {
      const conflict = CONFLICTS[state];
      if (state === 'DU') result.stillDeleted.push(path);
      else result.changes.set(path, state.startsWith('D') ? undefined : readFileSync(join(folder, path), 'latin1'));
      const isBinary = own.get(path)?.includes('\0');
      if (conflict) result.conflicts.set(path, isBinary ? 'You and the release changed it. Yours was kept.' : conflict);
    }
    return result;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isGroup = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Where both have changed a value, the owner's stays.
 * @param {any} base @param {any} own @param {any} release @param {(key: string, wanted: unknown) => void} onConflict @returns {any} */
export function mergeValues(base, own, release, onConflict, key = '') {
  if (isDeepStrictEqual(own, base)) return release;
  if (isDeepStrictEqual(release, base) || isDeepStrictEqual(release, own)) return own;
  if (isGroup(own) && isGroup(release)) {
    const keys = [...new Set([...Object.keys(own), ...Object.keys(release)])];
    if (/dependencies$/i.test(key)) keys.sort((a, b) => a.localeCompare(b, 'en'));
    const merged = keys.map((name) => [
      name,
      mergeValues(base?.[name], own[name], release[name], onConflict, key ? `${key}.${name}` : name),
    ]);
    return Object.fromEntries(merged);
  }
  if (own !== undefined && release !== undefined) onConflict(key, release);
  return own;
}

/** The owner's strings without those that are still the old defaults; `undefined` if none is left.
 * @param {string} own @param {string} defaults */
export function changedStrings(own, defaults) {
  const document = parseDocument(own, { schema: 'failsafe' });
  const { contents } = document;
  if (document.errors.length > 0 || !isMap(contents)) return own;

  let removed = 0;
  /** @param {import('yaml').YAMLMap} map @param {any} old @param {any} values */
  function prune(map, old, values) {
    map.items = map.items.filter(({ key, value }) => {
      const name = String(key);
      const isDefault = isDeepStrictEqual(values[name], old?.[name]);
      if (isDefault) removed++;
      else if (isMap(value)) prune(value, old?.[name], values[name]);
      return !isDefault && !(isMap(value) && value.items.length === 0);
    });
  }
  // The line for editors stands above the first key, and would go with it.
  const first = contents.items[0]?.key;
  if (isScalar(first) && !document.commentBefore) {
    document.commentBefore = first.commentBefore ?? null;
    first.commentBefore = null;
  }
  prune(contents, parseDocument(defaults, { schema: 'failsafe' }).toJS(), document.toJS());
  if (contents.items.length === 0) return undefined;
  return removed > 0 ? document.toString({ lineWidth: 0 }) : own;
}
