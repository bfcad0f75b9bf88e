// Projects as an owner has them: thin ones, outside the checkout.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { writeContent } from './content.js';

export const ROOT = resolve(import.meta.dirname, '../..');

/** Nothing of the person who runs the tests reaches a build or a server. */
export const NEUTRAL = { CONTENT_DIR: '', OUT_DIR: '', DATA_DIR: '', SITE_URL: '', PREVIEW: '' };

export function git(folder, ...args) {
  // Maintenance would run in the background, and write to the folder while that is removed.
  const settings = [
    'user.name=Test',
    'user.email=test@firma.example',
    'commit.gpgsign=false',
    'maintenance.auto=false',
  ];
  const options = { cwd: folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity };
  return execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...args], options);
}

export function commitAll(folder) {
  git(folder, 'init');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'Work');
}

/** Copies this checkout as it is on disk, with the fixture for its samples and without its tests. */
export function copyRelease(folder) {
  const paths = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const path of paths.filter((one) => one && !/^(tests|content)\//.test(one) && existsSync(join(ROOT, one)))) {
    cpSync(join(ROOT, path), join(folder, path));
  }
  writeContent(join(folder, 'content'));
}

/** Lets what lies in or below the folder use this checkout's dependencies. */
export function linkDependencies(folder) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((one) => !one.startsWith('.'))) {
    symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
}

export const createVorlage = (release, ...args) =>
  spawnSync(process.execPath, [join(release, 'scripts/create/index.js'), ...args], { encoding: 'utf8' });

/** What `npm install` would do, without its half a minute: unpacks the project's tarball beside our dependencies. */
export function install(project) {
  rmSync(join(project, 'node_modules'), { recursive: true, force: true });
  linkDependencies(project);
  const tarball = JSON.parse(readFileSync(join(project, 'package.json'))).dependencies.vorlage.replace('file:', '');
  mkdirSync(join(project, 'node_modules/vorlage'));
  execFileSync('tar', ['-xzf', tarball, '-C', 'node_modules/vorlage', '--strip-components=1'], { cwd: project });
  // Each file in there is named by its contents, so the projects can share the work of stripping the types.
  mkdirSync(join(ROOT, '.cache/stripped'), { recursive: true });
  symlinkSync(join(ROOT, '.cache/stripped'), join(project, 'node_modules/vorlage/.stripped'), 'junction');
}

export const commandOf = (project) => join(project, 'node_modules/vorlage/src/commands/bin.js');

/** Runs one of the installed package's commands. It rejects with what that has printed. */
export const runIn = (project, args, env) =>
  promisify(execFile)(process.execPath, [commandOf(project), ...args], {
    cwd: project,
    env: { ...process.env, ...NEUTRAL, PICTURE_CACHE: join(ROOT, '.cache/pictures'), ...env },
  });
