import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Returns a function that makes empty folders, which last until the test file is done. */
export function temporaryFolders() {
  const folders = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    folders.push(mkdtempSync(join(tmpdir(), 'receiver-')));
    return folders.at(-1);
  };
}
