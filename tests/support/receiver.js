// The real server and the real command line, each in a process of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SETTING_NAMES } from '../../src/receiver/settings.ts';

export const TASKS = resolve(import.meta.dirname, '../../scripts/tasks.ts');

// An empty variable counts as not set, and wins over `.env`: no test can reach the owner's mail server or inquiries.
const NAMES = [...SETTING_NAMES, 'HOST', 'TRUST_PROXY', 'PREVIEW'];
const NEUTRAL = { ...Object.fromEntries(NAMES.map((name) => [name, ''])), PORT: '0', RATE_LIMIT: '0' };

const environment = (env) => ({ ...process.env, ...NEUTRAL, ...env });

/** Runs a task to its end. `env` has to name DATA_DIR. */
export async function runTask(args, env, cwd) {
  const child = spawn(process.execPath, [TASKS, ...args], { env: environment(env), cwd });
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
  const [status] = await once(child, 'close');
  return { ...result, status };
}

export function exportedInquiries(dataDir) {
  const options = { env: environment({ DATA_DIR: dataDir }), encoding: 'utf8', maxBuffer: Infinity };
  const args = [TASKS, 'inquiries', 'export', '--format', 'json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw new Error(`The export failed: ${stderr}`);
  return JSON.parse(stdout);
}

/**
 * Serves `outDir` on a free port, with no rate limit unless `env` sets one. `url` ends in the site's base path.
 * Without `dataDir` the inquiries go to a temporary folder, which `stop` removes.
 * `wrapper` is a command that the server is started through.
 */
export async function startServer({ outDir, dataDir, env, wrapper = [], task = ['serve'] }) {
  const folder = dataDir ?? mkdtempSync(join(tmpdir(), 'inquiries-'));
  const [program, ...args] = [...wrapper, process.execPath, TASKS, ...task];
  const child = spawn(program, args, { env: environment({ OUT_DIR: outDir, DATA_DIR: folder, ...env }) });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));

  const url = await new Promise((found, fail) => {
    child.stdout.on('data', () => {
      const [, address] = /(http:\/\/\S+)\n/.exec(output) ?? [];
      if (address) found(address);
    });
    closed.then(() => fail(new Error(`The server did not start: ${output}`)), fail);
  });

  return {
    url,
    dataDir: folder,
    databaseFile: () => join(folder, 'inquiries.sqlite'),
    child,
    kill: () => child.kill('SIGKILL'),
    output: () => output,
    inquiries: () => exportedInquiries(folder),
    /** Resolves to the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [code] = await closed;
      if (!dataDir) rmSync(folder, { recursive: true, force: true });
      return code;
    },
  };
}
