// The package as an owner gets it: through npm, outside the checkout, with nothing linked.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { commitAll, copyRelease, git, NEUTRAL } from '../support/projects.js';
import { startServer } from '../support/receiver.js';
import { ANSWERS } from './fixtures.js';

// The two share what npx has installed, as an owner's second use of it would.
test.describe.configure({ mode: 'serial', timeout: 600_000 });

const env = { ...NEUTRAL, npm_config_prefer_offline: 'true' };
const npm = async (cwd, ...args) =>
  (await promisify(execFile)('npm', args, { cwd, env: { ...process.env, ...env } })).stdout.trim();

let scratch, release, npx;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'package-'));
  [release, npx] = [join(scratch, 'release'), join(scratch, 'npx')];
  copyRelease(release);
  commitAll(release);
  // As npx does it, but into a folder that is removed afterwards, and with versions that need no looking up.
  const { packages } = JSON.parse(readFileSync(join(release, 'package-lock.json')));
  mkdirSync(npx);
  const lock = { lockfileVersion: 3, packages: { ...packages, '': {} } };
  writeFileSync(join(npx, 'package-lock.json'), JSON.stringify(lock));
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

/** Returns what the project depends on. */
async function create(address, project) {
  await npm(scratch, 'install', '--prefix', 'npx', '--no-audit', '--no-fund', address);
  const answers = ['--name=Kanzlei', '--url=https://kanzlei.example', '--languages=en'];
  await npm(npx, 'exec', '--no', '--', 'create-vorlage', project, ...answers);
  return JSON.parse(readFileSync(join(project, 'package.json'))).dependencies.vorlage;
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

    const tooling = ['vitest', 'eslint', 'prettier', '@playwright', 'lighthouse', 'vorlage/tests'];
    expect(tooling.filter((name) => existsSync(join(project, 'node_modules', name)))).toEqual([]);
  } finally {
    await server.stop();
  }
}

test('from a tarball: create, start, prepare by tool, send, stored', async ({ page }) => {
  const project = join(scratch, 'Neue Seite');
  const tarball = join(release, await npm(release, 'pack', '--silent'));
  expect(await create(tarball, project)).toMatch(/^file:vendor\/vorlage-/);
  await startAndSend(project, page);
});

test('from a git address: create, start, prepare by tool, send, stored', async ({ page }) => {
  const project = join(scratch, 'Zweite Seite');
  const address = `git+${pathToFileURL(release)}`;
  const pinned = `${address}#${git(release, 'rev-parse', 'HEAD').trim()}`;
  // Before it packs a clone, npm installs that clone's test tooling and then throws it away. This spares only that.
  env._PACOTE_NO_PREPARE_ = pinned;
  expect(await create(address, project)).toBe(pinned);

  // The tarball's project has installed the other dependencies from nothing. This one fetches only Vorlage.
  renameSync(join(npx, 'node_modules'), join(project, 'node_modules'));
  rmSync(join(project, 'node_modules/vorlage'), { recursive: true });
  await startAndSend(project, page);
});
