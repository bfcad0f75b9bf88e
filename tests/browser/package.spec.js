// The package as an owner gets it: through npm, outside the checkout, with nothing linked.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { commitAll, copyRelease, git, NEUTRAL, ROOT } from '../support/projects.js';
import { startServer } from '../support/receiver.js';
import { ANSWERS } from './fixtures.js';

// The two share what npx has installed, as an owner's second use of it would.
test.describe.configure({ mode: 'serial', timeout: 600_000 });

const [OLDEST_NPM, NEWEST_NPM] = ['10.9.11', '12.2.3'];
/** What the guide's command passes to npx before the address. */
const NPX_OPTIONS = /^npx (.*) --package git\+/m.exec(readFileSync(join(ROOT, 'docs/guide.md'), 'utf8'))[1].split(' ');

const env = { ...NEUTRAL, npm_config_prefer_offline: 'true', PICTURE_CACHE: join(ROOT, '.cache/pictures') };
const npm = async (cwd, ...args) =>
  (await promisify(execFile)('npm', args, { cwd, env: { ...process.env, ...env } })).stdout.trim();

let scratch, release, moved, npx;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'package-'));
  [release, moved, npx] = ['release', 'moved', 'npx'].map((name) => join(scratch, name));
  copyRelease(release);
  commitAll(release);
  // As npx does it, but into a folder that is removed afterwards, and with versions that need no looking up.
  const { packages } = JSON.parse(readFileSync(join(release, 'package-lock.json')));
  mkdirSync(npx);
  const lock = { lockfileVersion: 3, packages: { ...packages, '': {} } };
  writeFileSync(join(npx, 'package-lock.json'), JSON.stringify(lock));
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

/** From here on, this is the `npm` of the test, of the command and of the project's launcher. */
async function useNpm(version) {
  const folder = join(scratch, `npm-${version}`);
  await npm(scratch, 'install', '--prefix', folder, '--no-audit', '--no-fund', `npm@${version}`);
  env.PATH = join(folder, 'node_modules/.bin') + delimiter + process.env.PATH;
  expect(await npm(scratch, '--version')).toBe(version);
}

async function create(address, project) {
  await npm(scratch, 'install', '--prefix', 'npx', '--no-audit', '--no-fund', ...NPX_OPTIONS, address);
  const answers = ['--name=Kanzlei', '--url=https://kanzlei.example', '--languages=en'];
  await npm(npx, 'exec', '--no', '--', 'create-vorlage', project, ...answers);
  commitAll(project);
}

function expectOnlyWhatIsNeeded(project) {
  const tooling = ['vitest', 'eslint', 'prettier', '@playwright', 'lighthouse', 'vorlage/tests'];
  expect(tooling.filter((name) => existsSync(join(project, 'node_modules', name)))).toEqual([]);
  expect(git(project, 'status', '--short', 'package.json', 'package-lock.json')).toBe('');
}

async function startAndSend(project, page) {
  const server = await startServer({ cwd: project, program: 'scripts/launch.js', task: ['start'], env });
  try {
    await page.goto(`${server.url}contact/`);
    expect(await page.webmcp.callTool('prepare_project_inquiry', ANSWERS)).toMatchObject({ status: 'prepared' });
    await page.locator('#consent').check();
    await page.locator('[data-send]').click();
    await expect(page.locator('[data-reference]')).not.toBeEmpty();
    const inquiries = async (...args) => npm(project, 'run', '-s', 'inquiries', '--', ...args);
    const [stored] = JSON.parse(await inquiries('export', '--format', 'json'));
    expect(stored).toMatchObject(ANSWERS);
    // Deleting wipes the files in a thread of its own.
    await inquiries('delete', stored.reference);
    expect(readFileSync(join(project, '.data/inquiries.sqlite'), 'latin1')).not.toContain(ANSWERS.email);
    expectOnlyWhatIsNeeded(project);
  } finally {
    await server.stop();
  }
}

test('with the newest npm, from a git address that is then gone: create, start, prepare by tool, send, stored', async ({
  page,
}) => {
  await useNpm(NEWEST_NPM);
  const project = join(scratch, 'Neue Seite');
  const address = `git+${pathToFileURL(release)}`;
  // Before it packs a clone, npm installs that clone's test tooling and then throws it away. This spares only that.
  env._PACOTE_NO_PREPARE_ = `${address}#${git(release, 'rev-parse', 'HEAD').trim()}`;
  await create(address, project);
  renameSync(release, moved);

  // What a host runs before the build. It refuses a lock file that is not complete.
  await npm(project, 'ci', '--dry-run');
  await startAndSend(project, page);
});

// Only these steps depend on npm.
test('with the oldest npm, from a tarball: create, install, run', async () => {
  await useNpm(OLDEST_NPM);
  const project = join(scratch, 'Zweite Seite');
  await create(join(moved, await npm(moved, 'pack', '--silent')), project);
  // The other packages are there already, so this npm checks them against the lock file and unpacks only ours.
  renameSync(join(scratch, 'Neue Seite/node_modules'), join(project, 'node_modules'));
  for (const name of ['vorlage', '.installed']) rmSync(join(project, 'node_modules', name), { recursive: true });
  expect(await npm(project, 'run', '-s', 'inquiries', '--', 'export', '--format', 'json')).toBe('[]');
  expectOnlyWhatIsNeeded(project);
});
