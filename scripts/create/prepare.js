// npm runs this before it packs a checkout or a git address. It never packs package-lock.json, so a copy travels.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKED_LOCK_FILE } from './project.js';

if (existsSync('package-lock.json')) {
  const folder = dirname(PACKED_LOCK_FILE);
  mkdirSync(folder, { recursive: true });
  copyFileSync('package-lock.json', PACKED_LOCK_FILE);
  // Hidden from git, but not from npm, which prefers its own ignore file.
  writeFileSync(join(folder, '.gitignore'), '*\n');
  writeFileSync(join(folder, '.npmignore'), '');
}
