/** `npm run cloudflare`: the site and the receiver on Cloudflare Workers. */
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { checkForCloudflare } from '../../golive/checks/delivery.ts';
import { describeFindings } from '../../golive/finding.ts';
import type { Manifest } from '../../hosting/manifest.ts';
import { scratchFolder } from '../../hosting/publish.ts';
import { UserError } from '../../errors.ts';
import { readManifest } from '../../server/node/files.ts';
import { readServerSettings } from '../../server/node/settings.ts';
import { readSettings, SETTING_NAMES, type Environment } from '../../receiver/settings.ts';
import { buildApart } from '../build-apart.ts';
import { hasDomain, withAttachedDomains, type Login } from './domains.ts';
import { checkWorkerName, configOf, placeOf, writeConfig, writeProject } from './project.ts';
import { CACHE, wrangler } from './wrangler.ts';

const USAGE = `Usage: npm run cloudflare -- COMMAND

  dev                 serves the build on this machine, in Cloudflare's runtime
  deploy [--dry-run]  builds and publishes, with the settings as secrets
  wrangler ARGS...    runs wrangler for this site, such as: login, tail, secret delete NAME`;

const settingsIn = (env: Environment): Environment =>
  Object.fromEntries(SETTING_NAMES.filter((name) => env[name]).map((name) => [name, env[name]]));

function buildIfNeeded(outDir: string, { afresh }: { afresh: boolean }): Manifest {
  if ((afresh || !readManifest(outDir)) && !buildApart(process.env)) throw new UserError('The build failed.');
  return readManifest(outDir) as Manifest;
}

/** Ends with the child, and passes on the signals that would leave it behind. */
async function waitForExit(child: ReturnType<typeof wrangler>): Promise<void> {
  let isStopped = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => (isStopped = child.kill()));
  const [status] = await once(child, 'close');
  process.exitCode = status && !isStopped ? status : 0;
}

async function develop(folder: string, env: Environment): Promise<void> {
  const { outDir, dataDir, host, port } = readServerSettings(env);
  const site = buildIfNeeded(outDir, { afresh: false });
  // Named as secrets, the settings go from the environment to the Worker without being written or printed.
  const local = { vars: { IS_LOCAL: true }, secrets: { required: Object.keys(settingsIn(env)) } };
  // The name is part of the database's path, so here it does not follow the site's address.
  writeProject(folder, outDir, site, { ...configOf(site, { name: 'vorlage', routes: [] }), ...local });
  const state = join(dataDir, 'cloudflare');
  mkdirSync(state, { recursive: true, mode: 0o700 });

  const where = ['--ip', host, '--port', String(port), '--inspector-port', '0', '--persist-to', state];
  const child = wrangler(['dev', '--local', ...where], folder, ['ignore', 'pipe', 'inherit']);
  createInterface(child.stdout as NodeJS.ReadableStream).on('line', async (line) => {
    const [, origin] = /Ready on (http:\S+)/.exec(stripVTControlCharacters(line)) ?? [];
    // Only the receiver's own line is passed on. Those about requests name addresses, which may hold answers.
    if (line.startsWith('Deleted')) console.log(line);
    if (!origin) return;
    // The object starts with its first request, and may have deliveries to catch up on.
    await fetch(`${origin}${site.base}api/health`).catch(() => {});
    console.log(`${site.name} is at ${origin}${site.base}`);
    console.log(`It serves ${outDir} as it is now, and keeps inquiries in ${state}.`);
  });
  await waitForExit(child);
}

/** What a wrangler command prints as JSON, if it succeeds. */
async function askWrangler<Answer>(args: string[], folder: string): Promise<Answer | undefined> {
  const child = wrangler(args, folder, ['ignore', 'pipe', 'ignore']);
  const [json, [status]] = await Promise.all([text(child.stdout as NodeJS.ReadableStream), once(child, 'close')]);
  return status === 0 ? JSON.parse(json) : undefined;
}

/** None before the first deployment, and at least the inbox's password after it. */
async function secretsOnCloudflare(folder: string): Promise<string[]> {
  const secrets = await askWrangler<{ name: string }[]>(['secret', 'list', '--format', 'json'], folder);
  return secrets?.map(({ name }) => name) ?? [];
}

async function deploy(folder: string, env: Environment, isDryRun: boolean): Promise<void> {
  const { outDir } = readServerSettings(env);
  const site = buildIfNeeded(outDir, { afresh: true });
  const place = placeOf(site, env);
  writeProject(folder, outDir, site, configOf(site, place));

  const { config } = await (await import('../../site/load.ts')).loadSite(env);
  const published = isDryRun ? [] : await secretsOnCloudflare(folder);
  const findings = [
    ...checkForCloudflare(config, env, published),
    ...checkWorkerName(place.name, env, published.length > 0),
  ];
  if (findings.length > 0) console.error(describeFindings(findings));
  if (!isDryRun && findings.some(({ blocks }) => blocks)) throw new UserError('Nothing was published.');

  if (!isDryRun && hasDomain(place)) {
    const login = await askWrangler<Login>(['auth', 'token', '--json'], folder);
    if (!login) throw new UserError('Log in first: npm run cloudflare -- wrangler login');
    writeConfig(folder, configOf(site, await withAttachedDomains(place, login, env)));
  }

  const secrets = join(folder, 'secrets.json');
  writeFileSync(secrets, JSON.stringify(settingsIn(env)), { mode: 0o600 });
  // Left to itself, a busy object keeps the old list of services for minutes, and refuses the new pages' inquiries.
  const atOnce = ['--durable-objects-code-update-mode', 'immediate'];
  await waitForExit(
    wrangler(['deploy', '--secrets-file', secrets, ...atOnce, ...(isDryRun ? ['--dry-run'] : [])], folder),
  );
}

export async function cloudflare([command, ...args]: string[], env: Environment): Promise<void> {
  const allowed = { dev: [''], deploy: ['', '--dry-run'] }[command ?? ''];
  if (command !== 'wrangler' && !allowed?.includes(args.join(' '))) throw new UserError(USAGE);
  // A bad value is named here, where in the Worker it would turn every inquiry away.
  readSettings(env);

  const folder = scratchFolder(CACHE, 'project-');
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  if (command === 'dev') return develop(folder, env);
  if (command === 'deploy') return deploy(folder, env, args.length > 0);
  const site = buildIfNeeded(readServerSettings(env).outDir, { afresh: false });
  writeConfig(folder, { name: placeOf(site, env).name });
  await waitForExit(wrangler(args, folder));
}
