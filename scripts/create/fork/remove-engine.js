// Takes the engine's files out of a project of 0.1.0 or 0.2.0, and leaves what is the owner's.
import { lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../answers.js';
import { readJson } from '../files.js';
import { packageNameOf, startingFiles } from '../project.js';
import { fingerprintOf, isAsReleased, isEngineFile, RELEASES } from './fingerprints.js';
import { isCode, newPlaceOf, rewriteImports } from './imports.js';
import { SET_ASIDE, setAside } from './set-aside.js';
import { changedStrings } from './strings.js';

/** @typedef {import('../files.js').Changes} Changes */
/** @typedef {{ changes: Changes, notes: string[] }} Step */
/** @typedef {Map<string, Buffer>} Files */

/** Once edited, these are the owner's, and the site needs nothing of ours in them. */
const OWNERS_IF_EDITED = /^(README\.md|LICENSE|\.git\w+|\.prettier[\w.]+)$/;

/** The release that most of the project's files are from. @param {Files} files @param {string} folder */
function versionOf(files, folder) {
  const [best] = Object.entries(RELEASES)
    .map(([version, release]) => {
      const same = [...files].filter(([path, bytes]) => release.files[path] === fingerprintOf(bytes));
      return { version, share: same.length / Object.keys(release.files).length };
    })
    .sort((a, b) => b.share - a.share);
  if (best && best.share > 0.5 && !files.has('src/package.ts')) return best.version;
  throw new Refusal(
    `${folder} neither depends on Vorlage, nor is its code that of 0.1.0 or 0.2.0. Create a project, and copy content/ and public/ into it.`,
  );
}

/** package.json without what Vorlage had put there. @param {Record<string, any>} manifest @param {string} folder */
function ownManifest(manifest, folder) {
  const releases = Object.values(RELEASES);
  /** @param {string} key @param {(release: import('./fingerprints.js').Release, entry: [string, unknown]) => boolean} isOurs */
  function own(key, isOurs) {
    const entries = Object.entries(manifest[key] ?? {}).filter((entry) => !releases.some((one) => isOurs(one, entry)));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
  const isClone = manifest.name === 'create-vorlage';
  return {
    ...manifest,
    ...(isClone && { name: packageNameOf(basename(folder)), description: undefined, license: undefined }),
    private: true,
    bin: undefined,
    files: undefined,
    scripts: own('scripts', ({ scripts }, [name, line]) => scripts[name] === line),
    dependencies: own('dependencies', ({ packages }, [name]) => packages.includes(name)),
    devDependencies: own('devDependencies', ({ packages }, [name]) => packages.includes(name)),
  };
}

/** @param {Files} files @param {{ folder: string, release: string, version: string }} project @returns {Step} */
function removeEngineFiles(files, { folder, release, version }) {
  const starting = startingFiles(release);
  /** @type {Changes} */
  const changes = new Map(starting);
  const sentences = [];
  for (const [path, bytes] of files) {
    if (!isEngineFile(path)) continue;
    const isEdited = !isAsReleased(path, bytes);
    changes.set(path, isEdited && OWNERS_IF_EDITED.test(path) ? bytes : starting.get(path));
    if (!isEdited || OWNERS_IF_EDITED.test(path)) continue;
    const aside = setAside({ folder, release, path, fingerprint: RELEASES[version]?.files[path] });
    for (const [place, contents] of aside.files) changes.set(place, contents);
    sentences.push(`- ${aside.sentence}`);
  }
  if (sentences.length === 0) return { changes, notes: [] };
  const heading = `You had edited these files of Vorlage. Each is now in ${SET_ASIDE}/ with its diff, and is not in use:`;
  const note = [heading, '', ...sentences].join('\n');
  changes.set(`${SET_ASIDE}/README.md`, `${note}\n\nDelete this folder once you are through it.\n`);
  return { changes, notes: [note] };
}

/** @param {Files} files @param {string} release @returns {Step} */
function moveOwnCode(files, release) {
  /** @type {Step} */
  const { changes, notes } = { changes: new Map(), notes: [] };
  for (const [from, bytes] of files) {
    if (isEngineFile(from)) continue;
    const to = newPlaceOf(from);
    if (to !== from) {
      changes.set(from, undefined).set(to, bytes);
      notes.push(`${from} is now ${to}.`);
    }
    if (!isCode(from)) continue;
    const { code, unexported, gone } = rewriteImports(String(bytes), { from, to }, release);
    if (code !== String(bytes)) changes.set(to, code);
    for (const path of unexported)
      notes.push(`${to} imports ${path} from inside the package. That works, but an update may break it.`);
    for (const path of gone)
      notes.push(`${to} imports ${path}, which Vorlage no longer has. Mend that before the next build.`);
  }
  return { changes, notes };
}

/** @param {string} folder @param {string[]} committed @returns {Step} */
function removeOldStrings(folder, committed) {
  /** @type {Step} */
  const { changes, notes } = { changes: new Map(), notes: [] };
  for (const path of committed) {
    // `de-AT.yaml` began as a copy of `de.yaml`.
    const [, language] = /^content\/ui\/([a-z]+)[^/]*\.yaml$/.exec(path) ?? [];
    const text = language && readFileSync(join(folder, path), 'utf8');
    const kept = text && changedStrings(text, language);
    if (kept === text) continue;
    changes.set(path, kept);
    notes.push(
      `${path} ${kept ? 'now holds only the strings that you changed' : 'held no string of yours, and was deleted'}.`,
    );
  }
  return { changes, notes };
}

/** @param {string} release @param {string} folder @param {string[]} committed
 * @returns {Step & { version: string, manifest: Record<string, any> }} */
export function removeEngine(release, folder, committed) {
  const code = committed.filter(
    (path) => !/^(content\/|public\/|package(-lock)?\.json$)/.test(path) && lstatSync(join(folder, path)).isFile(),
  );
  const files = new Map(code.map((path) => [path, readFileSync(join(folder, path))]));
  const version = versionOf(files, folder);
  const deletedTools = Object.keys(RELEASES[version]?.files ?? {}).filter(
    (path) => newPlaceOf(path) !== path && !files.has(path),
  );
  const steps = [
    moveOwnCode(files, release),
    ...(version === '0.1.0' ? [removeOldStrings(folder, committed)] : []),
    removeEngineFiles(files, { folder, release, version }),
  ];
  return {
    version,
    manifest: ownManifest(readJson(join(folder, 'package.json')), folder),
    changes: new Map(steps.flatMap(({ changes }) => [...changes])),
    notes: [
      ...steps.flatMap(({ notes }) => notes),
      ...deletedTools.map(
        (path) =>
          `You had deleted ${path}. That tool is back; node_modules/vorlage/docs/extending.md says how to switch it off.`,
      ),
    ],
  };
}
