// What of this copy of Vorlage goes into a project.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** npm never packs package-lock.json or git's history, so copies travel here. */
export const PACKED = 'scripts/create/packed';
export const PACKED_LOCK_FILE = `${PACKED}/package-lock.txt`;

/** A site does not create further sites. @param {string} path */
export const isCreatorOnly = (path) => /^(scripts|tests)\/create\//.test(path);

/** A line of .gitignore. @param {string} line */
function ruleOf(line) {
  const glob = line.replace(/^!|\/$/g, '');
  const wildcards = new Map([
    ['**/', '(.*/)?'],
    ['*', '[^/]*'],
  ]);
  const pattern = glob.replace(/^\//, '').replace(/\*\*\/|[^\w/]/g, (sign) => wildcards.get(sign) ?? `\\${sign}`);
  return { ignores: !line.startsWith('!'), pattern: new RegExp(`${glob.includes('/') ? '^' : '(^|/)'}${pattern}$`) };
}

/** @param {string} template @returns {Map<string, string>} each file's place on disk, by its path in a project */
export function filesOf(template) {
  // npm renames the file when it installs a package.
  const ignoreFile = join(template, existsSync(join(template, '.gitignore')) ? '.gitignore' : '.npmignore');
  // In a checkout, what git ignores includes stored inquiries and passwords.
  const rules = [...readFileSync(ignoreFile, 'utf8').split(/\r?\n/), '.git', '.npmignore', PACKED].map(ruleOf);
  /** @param {string} folder @returns {[string, string][]} */
  const walk = (folder) =>
    readdirSync(join(template, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder + entry.name;
      if (rules.findLast(({ pattern }) => pattern.test(path))?.ignores) return [];
      return entry.isDirectory() ? walk(`${path}/`) : [[path, join(template, path)]];
    });
  return new Map([...walk(''), ['.gitignore', ignoreFile]]);
}

/** A package.json without what makes it `create-vorlage`. @param {Record<string, any>} manifest @returns {Record<string, any>} */
export const asProject = (manifest) => ({
  ...manifest,
  description: undefined,
  license: undefined,
  bin: undefined,
  files: undefined,
  scripts: { ...manifest.scripts, prepare: undefined },
});

/** The template's lock file under a project's name. @param {string} template @param {Record<string, any>} manifest */
export function lockFor(template, { name, version, license, bin, dependencies, devDependencies }) {
  const file = [join(template, 'package-lock.json'), join(template, PACKED_LOCK_FILE)].find(existsSync);
  if (!file) return undefined;
  const lock = readJson(file);
  const root = { name, version, license, dependencies, bin, devDependencies };
  return { ...lock, name, version, packages: { ...lock.packages, '': root } };
}

/** @param {string} file */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));

/** @param {object} value */
export const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
