// What most of these tests need: a built site, a server on it, and something to post.
import { afterAll, onTestFinished, vi } from 'vitest';
import { writeDist } from '../hosting/dist.js';
import { loadFixture } from '../support/content.js';
import { startServer } from '../support/receiver.js';
import { temporaryFolders } from './folders.js';

let count = 0;

/** Differs from every other one, so that it is no repeat. */
export const inquiry = (changes) => ({
  ...{ primaryService: 'shopware', name: `Visitor ${++count}`, email: 'test@firma.example', consent: 'yes' },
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

export const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 50 });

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
