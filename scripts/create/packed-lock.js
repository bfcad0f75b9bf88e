// npm never packs package-lock.json, so a copy travels under another name.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const PACKED_LOCK_FILE = 'scripts/create/packed/package-lock.txt';

/** For the `prepare` script, which npm runs before it packs a checkout or a git address. */
export function packLockFile() {
  const folder = dirname(PACKED_LOCK_FILE);
  mkdirSync(folder, { recursive: true });
  copyFileSync('package-lock.json', PACKED_LOCK_FILE);
  // Hidden from git, but not from npm, which prefers its own ignore file.
  writeFileSync(join(folder, '.gitignore'), '*\n');
  writeFileSync(join(folder, '.npmignore'), '');
}
