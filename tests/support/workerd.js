// The Worker in Cloudflare's runtime, started through the library under `wrangler dev`. That command bundles the code
// anew at each start, which takes ten times as long. The configuration is the one that the command would write.
import { once } from 'node:events';
import { copyFileSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configOf, writeProject } from '../../src/commands/cloudflare/project.ts';
import { wrangler, WRANGLER_FOLDER } from '../../src/commands/cloudflare/wrangler.ts';
import { SETTING_NAMES } from '../../src/receiver/settings.ts';
import { readManifest } from '../../src/server/node/files.ts';
import { inquiriesIn } from './receiver.js';

const library = createRequire(join(WRANGLER_FOLDER, 'package.json'));

export const objectFileIn = (dataDir) =>
  join(
    dataDir,
    globSync('cloudflare/*/do/*/*.sqlite', { cwd: dataDir }).find((file) => !file.includes('metadata')),
  );

const QUICK_HASHES = 'quick-hashes.js';

async function bundle(project) {
  const child = wrangler(['deploy', '--dry-run', '--outdir', 'bundle'], project, ['ignore', 'ignore', 'inherit']);
  await once(child, 'close');
  const code = readFileSync(join(project, 'bundle/worker.js'), 'utf8');
  return code.replace(/(?<=\bscrypt\b.* from )"node:crypto"/, `"./${QUICK_HASHES}"`);
}

let bundling;

export async function serveInWorkerd({ outDir, dataDir, env }) {
  const project = mkdtempSync(join(tmpdir(), 'worker-'));
  const folder = dataDir ?? project;
  const site = readManifest(outDir);
  const { define, ...config } = configOf(site, { name: 'vorlage', routes: [] });
  const settings = Object.entries({ RATE_LIMIT: '0', ...env }).filter(([name]) => SETTING_NAMES.includes(name));
  writeProject(project, outDir, site, { ...config, vars: { ...Object.fromEntries(settings), IS_LOCAL: true } });
  const modules = ['worker.js', QUICK_HASHES].map((name) => ({ type: 'ESModule', path: join(project, name) }));
  writeFileSync(modules[0].path, `const SITE = ${define.SITE};\n${await (bundling ??= bundle(project))}`);
  copyFileSync(join(import.meta.dirname, QUICK_HASHES), modules[1].path);

  const { Miniflare, convertV4MiniflareOptions } = library('miniflare');
  const { workerOptions } = library('wrangler').unstable_getMiniflareWorkerOptions(join(project, 'wrangler.json'));
  let output = '';
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      workers: [{ ...workerOptions, name: 'vorlage', modulesRoot: project, modules }],
      host: '127.0.0.1',
      port: 0,
      // Or it would ask Cloudflare where this machine is.
      cf: false,
      unsafeTriggerHandlers: true,
      resourcePersistencePath: join(folder, 'cloudflare/v3'),
      handleStructuredLogs: ({ message }) => (output += `${message}\n`),
    }),
  );
  const url = new URL(site.base, await runtime.ready).href;
  // The object starts with its first request.
  await fetch(`${url}api/health`);

  let stopping;
  return {
    url,
    dataDir: folder,
    databaseFile: () => objectFileIn(folder),
    inquiries: () => inquiriesIn(objectFileIn(folder)),
    output: () => output,
    stop: () => (stopping ??= runtime.dispose().then(() => rmSync(project, { recursive: true }))),
  };
}
