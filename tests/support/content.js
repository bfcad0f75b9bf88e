// Tests run on their own content, so they still pass once the samples are replaced.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { loadSite } from '../../src/site/load.ts';

export const FIXTURE = resolve(import.meta.dirname, '../fixtures/content');

/** Copies the fixture and changes it. Per path: new contents, a function of the old text, or null to delete. */
export function writeContent(folder, changes = {}) {
  cpSync(FIXTURE, folder, { recursive: true });
  for (const [path, change] of Object.entries(changes)) {
    const file = join(folder, path);
    if (change === null) {
      rmSync(file, { recursive: true });
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, typeof change === 'function' ? change(readFileSync(file, 'utf8')) : change);
    }
  }
}

export async function loadFixture(changes, environment = {}) {
  if (!changes) return loadSite({ CONTENT_DIR: FIXTURE, ...environment });
  const folder = mkdtempSync(join(tmpdir(), 'content-'));
  try {
    writeContent(folder, changes);
    return await loadSite({ CONTENT_DIR: folder, ...environment });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
