// An engine file that the owner has edited is kept in set-aside/, with its diff and a sentence on what to do.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isCode, rewriteImports } from './imports.js';

export const SET_ASIDE = 'set-aside';

/** The files that an owner's own can replace, and where that goes. @type {[oldPath: RegExp, newPath: string][]} */
const REPLACEABLE = [
  [/^src\/components\/chrome\/((?:Header|Footer)\.astro)$/, 'src/components/$1'],
  [/^src\/sections\/[^/]+\/(View\.astro|section\.ts)$/, '$&'],
  [/^src\/agent\/tools\/(.+)$/, 'src/tools/$1'],
];

/** @type {[oldPath: RegExp, advice: string][]} */
const ADVICE = [
  [/\.css$/, 'Put your rules into content/custom.css.'],
  [/^src\/site\/strings\//, 'Put the strings that you changed into the file of the same name in content/ui/.'],
  [/^src\/hosting\/csp\.ts$/, 'Name the origins that you added under otherOrigins in content/site.yaml.'],
  [/^(astro\.config\.mjs|tsconfig\.json)$/, 'Make the same change in the new file of this name.'],
  [/^src\/(components|layouts|pages)\//, 'Make the change in a header, footer, section or page of your own.'],
  [/^(docs|tests)\/|\.md$/, 'The site does not use it. Keep what you want to.'],
  [
    /./,
    "The package's own file is used now. If you still need the change, look for a setting, or propose it to Vorlage.",
  ],
];

/** @param {string} before @param {Buffer} after */
function diffOf(before, after) {
  const folder = mkdtempSync(join(tmpdir(), 'vorlage-diff-'));
  try {
    writeFileSync(join(folder, 'ours'), before);
    writeFileSync(join(folder, 'yours'), after);
    const args = ['diff', '--no-index', '--no-ext-diff', '--no-color', '--ignore-cr-at-eol', 'ours', 'yours'];
    return spawnSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity }).stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * The released file is in the project's history, unless the owner edited it before their first commit.
 * @param {{ folder: string, release: string, path: string, fingerprint?: string }} file
 */
function originalOf({ folder, release, path, fingerprint = '' }) {
  const { status, stdout } = spawnSync('git', ['cat-file', 'blob', fingerprint], { cwd: folder, encoding: 'utf8' });
  if (status === 0) return { text: stdout, remark: '' };
  const isStillThere = existsSync(join(release, path));
  return {
    text: isStillThere ? readFileSync(join(release, path), 'utf8') : '',
    remark: ` Your git history lacks the original, so the diff ${isStillThere ? "is against today's file" : 'is the whole file'}.`,
  };
}

/** @param {Parameters<typeof originalOf>[0]} file @returns {{ files: import('../files.js').Changes, sentence: string }} */
export function setAside(file) {
  const { folder, release, path } = file;
  const bytes = readFileSync(join(folder, path));
  const original = originalOf(file);
  const [pattern, replacement = ''] = REPLACEABLE.find(([oldPath]) => oldPath.test(path)) ?? [];
  const place = pattern && path.replace(pattern, replacement);
  const advice = place
    ? `To use it in place of ours, move it to ${place}. Its imports are ready for that.`
    : ADVICE.find(([oldPath]) => oldPath.test(path))?.[1];
  const kept = place && isCode(path) ? rewriteImports(String(bytes), { from: path, to: place }, release).code : bytes;
  return {
    files: new Map([
      [`${SET_ASIDE}/${path}`, kept],
      [`${SET_ASIDE}/${path}.diff`, diffOf(original.text, bytes)],
    ]),
    sentence: `${path}: ${advice}${original.remark}`,
  };
}
