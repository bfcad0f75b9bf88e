// Copies the template, and makes the copy a project of its own.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { adaptContent } from './content.js';
import { asJson, asProject, filesOf, isCreatorOnly, lockFor, readJson } from './template.js';

/** @param {string} template @param {import('./answers.js').Answers} answers @returns {string[]} notes for the user */
export function createSite(template, answers) {
  const folder = resolve(answers.folder);
  const files = [...filesOf(template)].filter(([path]) => !isCreatorOnly(path));
  const firstMade = mkdirSync(folder, { recursive: true });
  try {
    for (const [path, file] of files) cpSync(file, join(folder, path));
    return [...writePackage(template, folder), ...adaptContent(folder, answers)];
  } catch (error) {
    // The folder was new or empty, so all that is in it came from here.
    const made = firstMade ? [firstMade] : readdirSync(folder).map((name) => join(folder, name));
    for (const path of made) rmSync(path, { recursive: true });
    throw error;
  }
}

/** @param {string} template @param {string} folder @returns {string[]} notes for the user */
function writePackage(template, folder) {
  const manifest = {
    ...asProject(readJson(join(template, 'package.json'))),
    name: packageNameOf(basename(folder)),
    private: true,
  };
  writeFileSync(join(folder, 'package.json'), asJson(manifest));
  const lock = lockFor(template, manifest);
  if (!lock) return ['This copy of Vorlage has no lock file, so the first command installs the newest versions.'];
  writeFileSync(join(folder, 'package-lock.json'), asJson(lock));
  return [];
}

/** @param {string} folderName */
function packageNameOf(folderName) {
  const letters = folderName.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return letters.match(/[a-z0-9]+/g)?.join('-') ?? 'site';
}
