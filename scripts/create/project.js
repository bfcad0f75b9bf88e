// The few files of an owner's project, beside content/ and public/.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dependencyOn } from './dependency.js';
import { asJson, readJson } from './files.js';

/** @typedef {import('./files.js').Changes} Changes */
/** @typedef {Record<string, any>} Manifest */

export const PACKED_LOCK_FILE = 'scripts/create/packed/package-lock.txt';

/** Where each comes from in the release, by its path in a project. */
const STARTING_FILES = {
  'astro.config.mjs': 'astro.config.mjs',
  'tsconfig.json': 'scripts/create/template/tsconfig.json',
  'README.md': 'scripts/create/template/README.md',
  '.gitignore': 'scripts/create/template/gitignore',
};

/** The files that are the owner's from the start, and that no later update touches. @param {string} release @returns {Changes} */
export const startingFiles = (release) =>
  new Map(Object.entries(STARTING_FILES).map(([path, source]) => [path, readFileSync(join(release, source))]));

/** The npm scripts, without those that test or measure Vorlage itself. @param {Manifest} manifest */
const ownersScripts = ({ scripts }) =>
  Object.fromEntries(Object.entries(scripts).filter(([name, line]) => line === `node scripts/launch.js ${name}`));

/** The versions that the release was tested with, over the project's own. The first install adds Vorlage itself.
 * @param {string} release @param {string} name @param {Record<string, object>} ownPackages */
function lockFor(release, name, ownPackages) {
  const file = [join(release, 'package-lock.json'), join(release, PACKED_LOCK_FILE)].find(existsSync);
  const tested = Object.entries(file ? readJson(file).packages : {}).filter(([, { dev }]) => !dev);
  const packages = { ...ownPackages, ...Object.fromEntries(tested), '': { name }, 'node_modules/vorlage': undefined };
  return { name, lockfileVersion: 3, requires: true, packages };
}

/** The files that tie a project to this release.
 * @param {string} release @param {Manifest} own the project's package.json @param {Record<string, object>} [ownPackages] of its lock file
 * @returns {Changes} */
export function releaseFiles(release, own, ownPackages = {}) {
  const released = readJson(join(release, 'package.json'));
  const { spec, files } = dependencyOn(release);
  const manifest = {
    ...own,
    type: 'module',
    scripts: { ...ownersScripts(released), ...own.scripts },
    dependencies: { ...own.dependencies, vorlage: spec },
    // An update reads from this which of the changelog's steps are new.
    config: { ...own.config, vorlageVersion: released.version },
  };
  return new Map([
    ...files,
    ['package.json', asJson(manifest)],
    ['package-lock.json', asJson(lockFor(release, own.name, ownPackages))],
    ['scripts/launch.js', readFileSync(join(release, 'scripts/launch.js'))],
  ]);
}

/** @param {string} folderName */
export function packageNameOf(folderName) {
  const letters = folderName.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z0-9]+/g)?.join('-') ?? 'site';
}
