// What most of these tests need: a built site, a server on it, and something to post.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { afterAll, onTestFinished, vi } from 'vitest';
import { writeDist } from '../hosting/dist.js';
import { loadFixture, writeContent } from '../support/content.js';
import { runTask, startServer } from '../support/receiver.js';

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

export const inbox = (server, path = '', { headers, ...options } = {}) =>
  fetch(`${server.url}_inbox/${path}`, {
    headers: { ...basic(INBOX_PASSWORD), ...headers },
    redirect: 'manual',
    ...options,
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

/** Call it once at the top of a test file. */
export async function setUp(changes, environment) {
  const newFolder = temporaryFolders();
  const site = await loadFixture(changes, environment);
  const outDir = await writeDist(site, newFolder());
  const starter = (whenDone) => async (options) => {
    const server = await startServer({ outDir, ...options });
    whenDone(() => server.stop());
    return server;
  };
  return { site, outDir, newFolder, startForTest: starter(onTestFinished), startForFile: starter(afterAll) };
}
