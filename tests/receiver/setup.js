// What most of these tests need: a built site, a server on it, and something to post.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, onTestFinished, vi } from 'vitest';
import { writeDist } from '../hosting/dist.js';
import { loadFixture, writeContent } from '../support/content.js';
import { CLOUDFLARE, runTask, serveHere, startServer } from '../support/receiver.js';
import { serveInWorkerd } from '../support/workerd.js';

/** vitest.config.js sets this for the files that run a second time. */
export const IS_ON_CLOUDFLARE = process.env.RUNTIME === 'cloudflare';

let count = 0;

/** Differs from every other one, so that it is no repeat. */
export const inquiry = (changes) => ({
  primaryService: 'shopware',
  name: `Visitor ${++count}`,
  email: 'test@firma.example',
  consent: 'yes',
  ...changes,
});

export const send = (server, body, headers) =>
  fetch(`${server.url}api/inquiries`, { method: 'POST', body, headers, redirect: 'manual' });

export async function postJson(server, value, headers) {
  const response = await send(server, JSON.stringify(value), { 'Content-Type': 'application/json', ...headers });
  return { code: response.status, headers: response.headers, ...(await response.json()) };
}

export function postForm(server, fields, headers) {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, one]));
  return send(server, new URLSearchParams(pairs), headers);
}

/** Headers that make a request come from this address: through a proxy, or through Cloudflare. */
export const from = (address) => ({ 'X-Forwarded-For': address, 'CF-Connecting-IP': address });

/** Looks into the store, or lets time pass in it. Unlike an export, it counts as nobody's reading. */
export function sql(server, statement, ...values) {
  using database = new DatabaseSync(server.databaseFile(), { timeout: 10_000 });
  return database.prepare(statement).all(...values);
}

export const INBOX_PASSWORD = 'zwölf: Zeichen & mehr';
export const basic = (password) => ({
  Authorization: `Basic ${Buffer.from(`anybody:${password}`).toString('base64')}`,
});

export const health = async (server) => {
  const response = await fetch(`${server.url}api/health`);
  return { code: response.status, ...(await response.json()) };
};

export const eventually = (check, longer = 0) => vi.waitFor(check, { timeout: 45_000 + longer, interval: 50 });

/** Returns a function that makes empty folders, which last until the test file is done. */
export function temporaryFolders() {
  const folders = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    folders.push(mkdtempSync(join(tmpdir(), 'receiver-')));
    return folders.at(-1);
  };
}

/** Runs `npm run inquiries` on a server's data. The folder named as the build holds none, as no command needs one. */
export const runInquiries = ({ dataDir }, ...args) =>
  runTask(['inquiries', ...args], { DATA_DIR: dataDir, OUT_DIR: join(dataDir, 'no-build') });

/** The environment for a real build of the fixture, whose content is written into `folder`. */
export function buildSettings(folder, changes) {
  const CONTENT_DIR = join(folder, 'content');
  writeContent(CONTENT_DIR, changes);
  return { CONTENT_DIR, SITE_URL: '', ASTRO_TELEMETRY_DISABLED: '1' };
}

async function serveHereWithOutput(options) {
  const logs = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const server = await serveHere(options);
  return { ...server, output: () => logs.flatMap(({ mock }) => mock.calls).join('\n') };
}

/** With `byCommand`, it is started as an owner would, in a process of its own that can be killed. */
function start({ byCommand, ...options }) {
  if (byCommand) return startServer({ ...options, task: IS_ON_CLOUDFLARE ? CLOUDFLARE : ['serve'] });
  return IS_ON_CLOUDFLARE ? serveInWorkerd(options) : serveHereWithOutput(options);
}

/** Call it once at the top of a test file. */
export async function setUp(changes, environment) {
  const newFolder = temporaryFolders();
  const site = await loadFixture(changes, environment);
  const outDir = await writeDist(site, newFolder());
  const starter = (whenDone) => async (options) => {
    const server = await start({ outDir, ...options });
    whenDone(() => server.stop());
    return server;
  };
  return { site, outDir, newFolder, startForTest: starter(onTestFinished), startForFile: starter(afterAll) };
}

/** `files` are `[field, name, bytes]`. */
export function multipart(fields, files = []) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const [field, name, bytes] of files) body.append(field, new Blob([bytes]), name);
  return body;
}

export async function postFiles(server, fields, files, path = 'api/inquiries') {
  const options = { method: 'POST', body: multipart(fields, files), headers: { Accept: 'application/json' } };
  const response = await fetch(server.url + path, options);
  return { code: response.status, ...(await response.json()) };
}
