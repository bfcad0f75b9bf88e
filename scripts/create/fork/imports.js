// The owner's code reached the engine by relative paths. It now gets the same things from the package.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isEngineFile } from './fingerprints.js';

/** @type {[oldPath: RegExp, specifier: string][]} */
const EXPORTS = [
  [/^src\/(?:layouts|components\/chrome)\/((?:Base|Header|Footer)\.astro)$/, 'vorlage/$1'],
  [/^src\/components\/((?:blocks|chrome)\/\w+\.astro)$/, 'vorlage/$1'],
  [/^src\/(sections\/[^/]+\/View\.astro)$/, 'vorlage/$1'],
  [/^src\/(sections\/[^/]+\/section)\.ts$/, 'vorlage/$1'],
  [/^src\/(agent\/tool|webmcp\/results)\.ts$/, 'vorlage/tool'],
  [/^src\/(sections\/kind|site\/schemas\/(parts|values)|components\/props)\.ts$/, 'vorlage/section'],
  [/^src\/site\/(current|addresses|format|types)\.ts$/, 'vorlage/site'],
];

/** What an import may name under its old name. */
const RENAMED = { say: 'interpolate', Figures: 'Pricing' };

const IMPORT = /\b(import\b[^'";]*?|export\b[^'";]*?\bfrom\s*)(['"])(\.\.?\/[^'"\n]+)\2/g;

export const isCode = (/** @type {string} */ path) => /\.(astro|[cm]?[jt]sx?)$/.test(path);

/** Where one of the owner's files now belongs. @param {string} path */
export const newPlaceOf = (path) => path.replace(/^src\/agent\/tools\//, 'src/tools/');

/** @param {string} from a file @param {string} to */
const relativeImport = (from, to) => posix.relative(posix.dirname(from), to).replace(/^(?!\.\.\/)/, './');

/** @param {string} clause */
const withNewNames = (clause) =>
  Object.entries(RENAMED).reduce(
    (text, [old, name]) =>
      text.replace(new RegExp(`\\b${old}\\b( as \\w+)?`), (_all, alias) => `${name}${alias ?? ` as ${old}`}`),
    clause,
  );

/**
 * @param {string} code @param {{ from: string, to: string }} place the file's old and new path @param {string} release
 * @returns {{ code: string, unexported: string[], gone: string[] }} and the engine's files that it could not get from an export
 */
export function rewriteImports(code, { from, to }, release) {
  /** @type {Record<'unexported' | 'gone', string[]>} */
  const found = { unexported: [], gone: [] };
  const rewritten = code.replace(IMPORT, (whole, clause, quote, specifier) => {
    const written = posix.join(posix.dirname(from), specifier);
    const target = [written, `${written}.ts`].find(isEngineFile);
    if (!target) {
      const hasMoved = from !== to || newPlaceOf(written) !== written;
      return hasMoved ? clause + quote + relativeImport(to, newPlaceOf(written)) + quote : whole;
    }
    if (!existsSync(join(release, target))) {
      found.gone.push(target);
      return whole;
    }
    const [pattern, exported] = EXPORTS.find(([oldPath]) => oldPath.test(target)) ?? [];
    if (!pattern) found.unexported.push(target);
    const next = pattern
      ? target.replace(pattern, String(exported))
      : relativeImport(to, `node_modules/vorlage/${target}`);
    return withNewNames(clause) + quote + next + quote;
  });
  return { ...found, code: rewritten.replaceAll('form.offer', 'form.questionnaire') };
}
