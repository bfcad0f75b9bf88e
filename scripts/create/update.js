// `create-vorlage --update`: brings a clone or a created project up to this release.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from './answers.js';
import { earlierStates, git, isCode, RELEASES } from './history.js';
import { changedStrings, closestState, mergeFiles, mergeValues, writeBytes } from './merge.js';
import { asJson, asProject, filesOf, isCreatorOnly, lockFor, readJson } from './template.js';

/** @typedef {import('./history.js').Files} Files */
/** @typedef {Map<string, string | undefined>} Changes a file that is to go has no text */

/** @param {string} [bytes] */
const asText = (bytes = '') => Buffer.from(bytes, 'latin1').toString();
/** @param {string} text */
const asBytes = (text) => Buffer.from(text).toString('latin1');

/** @param {[path: string, file: string][]} places @returns {Files} */
const readFiles = (places) =>
  new Map(
    places.flatMap(([path, file]) =>
      existsSync(file) && statSync(file).isFile() ? [[path, readFileSync(file, 'latin1')]] : [],
    ),
  );

/** @param {string} folder */
const uncommittedIn = (folder) =>
  git(folder, ['status', '--short', '--untracked-files=normal', '.']).split('\n').filter(Boolean);

/** @param {string} heading @param {string[]} items */
const list = (heading, items) => [heading, ...items].join('\n  ');

/** All of it must be committed, so that git can show the update and take it back. @param {string} folder */
function committedFiles(folder) {
  if (!['package.json', 'content/site.yaml'].every((path) => existsSync(join(folder, path)))) {
    throw new Refusal(`${folder} is not a Vorlage project. Name the folder that holds package.json and content/.`);
  }
  const { error, stdout, stderr } = spawnSync('git', ['ls-files', '-z'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, LC_ALL: 'C' },
  });
  if (error) throw new Refusal('An update needs git. Install it from https://git-scm.com.');
  if (stderr && !stderr.includes('not a git repository')) throw new Refusal(stderr.trim());
  if (!stdout) {
    throw new Refusal(
      `${folder} is not in git, so all its work is uncommitted. In that folder, run:\n  git init\n  git add -A\n  git commit -m "Before the update"`,
    );
  }
  const uncommitted = uncommittedIn(folder);
  if (uncommitted.length === 0) return stdout.split('\0').filter(Boolean);
  const listed = [...uncommitted.slice(0, 20), ...(uncommitted.length > 20 ? ['…'] : [])];
  throw new Refusal(list(`${folder} has uncommitted work. Commit or stash it first:`, listed));
}

/** @param {string} changelog */
const entriesOf = (changelog) =>
  changelog
    .split(/^## /m)
    .slice(1)
    .map((text) => ({ version: /^\S*/.exec(text)?.[0], text }));

/** Of each later release: its opening words and "What to change". @param {string} changelog @param {string} version */
function stepsSince(changelog, version) {
  const entries = entriesOf(changelog);
  const position = entries.findIndex((entry) => entry.version === version);
  const later = position < 0 ? [] : entries.slice(0, position);
  return later.reverse().map(({ text }) => {
    const steps = text.split(/^### /m).find((part) => part.startsWith('What to change')) ?? '';
    return `${text.split(/^(?:- |### )/m)[0]}${steps}`.trim();
  });
}

/** In the first release, `content/ui/` held every string. @param {string} folder @param {Files} base @returns {Changes} */
function stringChanges(folder, base) {
  const names = existsSync(join(folder, 'content/ui')) ? readdirSync(join(folder, 'content/ui')) : [];
  return new Map(
    names.flatMap((name) => {
      // `de-AT.yaml` began as a copy of `de.yaml`.
      const defaults = base.get(`content/ui/${name.replace(/-[^.]*/, '')}`);
      if (!defaults) return [];
      const path = `content/ui/${name}`;
      const own = readFileSync(join(folder, path), 'utf8');
      const kept = changedStrings(own, asText(defaults));
      return kept === own ? [] : [[path, kept && asBytes(kept)]];
    }),
  );
}

/** @param {string} folder @param {Changes} changes @param {Map<string, string>} originals */
function apply(folder, changes, originals) {
  // Deletions first, as a folder may take a file's name.
  for (const [path] of [...changes].filter(([, text]) => text === undefined)) {
    rmSync(join(folder, path));
    for (let above = dirname(join(folder, path)); readdirSync(above).length === 0; above = dirname(above))
      rmdirSync(above);
  }
  for (const [path, text] of changes) {
    if (text === undefined) continue;
    const file = join(folder, path);
    const original = originals.get(path);
    const isNew = !existsSync(file);
    writeBytes(file, text);
    if (isNew && original && statSync(original).mode & 0o100) chmodSync(file, 0o755);
  }
}

/** The release's lock file, and npm's own choice for what the owner has added.
 * @param {string} template @param {string} folder @returns {string[]} notes for the user */
function renewLock(template, folder) {
  const [manifest, released] = [folder, template].map((one) => readJson(join(one, 'package.json')));
  const file = join(folder, 'package-lock.json');
  const lock = lockFor(template, manifest);
  if (!lock) return [];
  const hasOwn = ['dependencies', 'devDependencies'].some((key) => !isDeepStrictEqual(manifest[key], released[key]));
  const earlier = hasOwn && existsSync(file) ? readJson(file).packages : {};
  writeBytes(file, asBytes(asJson({ ...lock, packages: { ...earlier, ...lock.packages } })));
  if (!hasOwn) return [];
  const { status } = spawnSync('npm install --package-lock-only --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    shell: true,
  });
  return status === 0 ? [] : ['Your own dependencies could not be added to package-lock.json. Run npm install.'];
}

/** @param {string} template @param {string} given @returns {{ report: string, hasConflicts: boolean }} */
export function updateSite(template, given) {
  const folder = resolve(given);
  const committed = committedFiles(folder);
  const isClone = existsSync(join(folder, 'scripts/create/index.js'));
  /** @param {string} path */
  const isMerged = (path) => isCode(path) && path !== 'package.json' && (isClone || !isCreatorOnly(path));
  /** @param {Files} files */
  const onlyMerged = (files) => new Map([...files].filter(([path]) => isMerged(path)));

  const originals = filesOf(template);
  const release = readFiles([...originals].filter(([path]) => isCode(path)));
  // What git ignores there can still be in the way of a new file.
  const own = readFiles(
    [...new Set([...committed, ...release.keys()])].filter(isCode).map((path) => [path, join(folder, path)]),
  );
  const base = closestState([...earlierStates(template), release], onlyMerged(own));
  if (!base)
    throw new Refusal(`The code in ${folder} is like no release of Vorlage, so there is nothing to merge it from.`);

  const [before, after] = [base, release].map((files) => JSON.parse(asText(files.get('package.json'))));
  const changelog = asText(release.get('CHANGELOG.md'));
  const [newest, ...older] = entriesOf(asText(own.get('CHANGELOG.md'))).filter(({ version = '' }) =>
    /^\d/.test(version),
  );
  if (older.some(({ version }) => version === after.version)) {
    throw new Refusal(`${folder} is at ${newest?.version} already, and this is the older ${after.version}.`);
  }

  const { changes, conflicts, stillDeleted } = mergeFiles(
    onlyMerged(base),
    onlyMerged(own),
    onlyMerged(release),
    `vorlage-${after.version}`,
  );
  const present = readJson(join(folder, 'package.json'));
  const [from, to] = [before, after].map((one) => JSON.parse(asJson(isClone ? one : asProject(one))));
  const manifest = mergeValues(from, present, to, (key, wanted) => {
    if (key !== 'version')
      conflicts.set(`package.json, ${key}`, `Yours was kept. The release has ${JSON.stringify(wanted)}.`);
  });
  if (asJson(manifest) !== asJson(present)) changes.set('package.json', asBytes(asJson(manifest)));
  const strings = stringChanges(folder, base);
  const recorded = isClone ? readFiles([[RELEASES, join(template, RELEASES)]]) : [];

  apply(folder, new Map([...changes, ...strings, ...recorded]), originals);
  const notes = renewLock(template, folder);
  if (uncommittedIn(folder).length === 0 && conflicts.size === 0) {
    return { report: `${folder} is up to date with Vorlage ${after.version}.`, hasConflicts: false };
  }

  const parts = [
    `Updated ${folder} from Vorlage ${before.version} to ${after.version}: ${changes.size} files of code. Nothing is committed yet.`,
    ...[...strings].map(
      ([path, text]) =>
        `${path} ${text ? 'now holds only the strings that you changed' : 'held no string of yours, and was deleted'}.`,
    ),
    ...notes,
    stillDeleted.length > 0 &&
      list('\nYou deleted these, and they stay deleted although the release changes them:', stillDeleted),
    ...stepsSince(changelog, before.version).map((steps) => `\n${steps}`),
    conflicts.size > 0 &&
      list(
        '\nConflicts, for you to settle before the next build:',
        [...conflicts].map((one) => one.join(': ')),
      ),
    '\nLook through `git diff`, try `npm start` and `npm run golive`, then commit. `git stash -u` takes the update back.',
  ];
  return { report: parts.filter(Boolean).join('\n'), hasConflicts: conflicts.size > 0 };
}
