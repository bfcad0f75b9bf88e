// Copies the template, and makes the copy a project of its own.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { adaptContent } from './content.js';
import { PACKED_LOCK_FILE } from './packed-lock.js';

/** A site does not create further sites. */
const CREATOR_ONLY = ['scripts/create', 'tests/golive/create.test.js'];

/** @param {string} template @param {import('./answers.js').Answers} answers @returns {string[]} notes for the user */
export function createSite(template, answers) {
  const folder = resolve(answers.folder);
  const entries = readdirSync(template);
  const firstMade = mkdirSync(folder, { recursive: true });
  try {
    copyTemplate(template, entries, folder);
    return [...writePackage(template, folder), ...adaptContent(folder, answers)];
  } catch (error) {
    // The folder was new or empty, so all that is in it came from here.
    const made = firstMade ? [firstMade] : readdirSync(folder).map((name) => join(folder, name));
    for (const path of made) rmSync(path, { recursive: true });
    throw error;
  }
}

/** @param {string} template @param {string[]} entries @param {string} folder */
function copyTemplate(template, entries, folder) {
  // npm renames the file when it installs a package.
  const ignoreFile = entries.includes('.gitignore') ? '.gitignore' : '.npmignore';
  const ignored = readFileSync(join(template, ignoreFile), 'utf8');
  // In a checkout, what git ignores includes stored inquiries and passwords.
  const unwanted = ['.git', ignoreFile, ...ignored.split(/\/?\r?\n/)];
  /** @param {string} path */
  const filter = (path) =>
    path !== folder &&
    !unwanted.includes(basename(path)) &&
    !CREATOR_ONLY.includes(relative(template, path).replaceAll(sep, '/'));

  for (const name of entries) cpSync(join(template, name), join(folder, name), { recursive: true, filter });
  writeFileSync(join(folder, '.gitignore'), ignored);
}

/** @param {string} template @param {string} folder @returns {string[]} notes for the user */
function writePackage(template, folder) {
  const name = packageNameOf(basename(folder));
  const { version, type, scripts, dependencies, devDependencies } = readJson(join(template, 'package.json'));
  delete scripts.prepare;
  writeJson(join(folder, 'package.json'), {
    name,
    version,
    private: true,
    type,
    scripts,
    dependencies,
    devDependencies,
  });

  const lockFile = [join(template, 'package-lock.json'), join(template, PACKED_LOCK_FILE)].find(existsSync);
  if (!lockFile) return ['This copy of Vorlage has no lock file, so the first command installs the newest versions.'];
  const lock = readJson(lockFile);
  const packages = { ...lock.packages, '': { name, version, dependencies, devDependencies } };
  writeJson(join(folder, 'package-lock.json'), { ...lock, name, packages });
  return [];
}

/** @param {string} folderName */
function packageNameOf(folderName) {
  const letters = folderName.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z0-9]+/g)?.join('-') ?? 'site';
}

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @param {string} file @param {object} value */
const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);
