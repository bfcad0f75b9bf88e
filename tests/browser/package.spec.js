// The package as an owner gets it: through npm, outside the checkout, with nothing linked.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { commitAll, copyRelease, git, NEUTRAL } from '../support/projects.js';
import { startServer } from '../support/receiver.js';
import { ANSWERS } from './fixtures.js';

const env = { ...process.env, ...NEUTRAL, npm_config_prefer_offline: 'true' };
const npm = async (cwd, ...args) => (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();

/** Each gives what `npx --package` takes, and what the project should then depend on. */
const SOURCES = {
  'a tarball': async (release) => [join(release, await npm(release, 'pack', '--silent')), /^file:vendor\/vorlage-/],
  'a git address'(release) {
    // For each install from git, npm also installs a clone's test tooling. The tarball shows that none reaches a project.
    const manifest = JSON.parse(readFileSync(join(release, 'package.json')));
    writeFileSync(join(release, 'package.json'), JSON.stringify({ ...manifest, devDependencies: undefined }));
    commitAll(release);
    const address = `git+${pathToFileURL(release)}`;
    return [address, `${address}#${git(release, 'rev-parse', 'HEAD').trim()}`];
  },
};

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`from ${source}: create, start, prepare by tool, send, stored`, async ({ page }) => {
    test.setTimeout(600_000);
    const scratch = mkdtempSync(join(tmpdir(), 'package-'));
    const [release, project] = [join(scratch, 'release'), join(scratch, 'Neue Seite')];
    let server;
    try {
      copyRelease(release);
      const [address, dependency] = await prepare(release);
      // As npx does it, but into a folder that is removed afterwards, and with versions that need no looking up.
      const { packages } = JSON.parse(readFileSync(join(release, 'package-lock.json')));
      mkdirSync(join(scratch, 'npx'));
      writeFileSync(
        join(scratch, 'npx/package-lock.json'),
        JSON.stringify({ lockfileVersion: 3, packages: { ...packages, '': {} } }),
      );
      await npm(scratch, 'install', '--prefix', 'npx', '--no-audit', '--no-fund', address);
      const answers = ['--name=Kanzlei', '--url=https://kanzlei.example', '--languages=en'];
      await npm(join(scratch, 'npx'), 'exec', '--no', '--', 'create-vorlage', project, ...answers);
      expect(JSON.parse(readFileSync(join(project, 'package.json'))).dependencies.vorlage).toMatch(dependency);

      server = await startServer({ cwd: project, program: 'scripts/launch.js', task: ['start'], env: NEUTRAL });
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
      await server?.stop();
      rmSync(scratch, { recursive: true });
    }
  });
}
