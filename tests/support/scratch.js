import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts until the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'vorlage-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Per path: the contents, or null to delete. */
export function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (contents === null) rmSync(file, { force: true });
    else writeFileSync(file, contents);
  }
}
