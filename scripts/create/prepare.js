// npm runs this before it packs a checkout or a git address. Given a release's commit, it records that release instead.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMITS, readStates, RELEASES, statesAt, statesInCheckout, writeStates } from './history.js';
import { PACKED, PACKED_LOCK_FILE } from './template.js';

const releases = process.argv.slice(2);
if (releases.length > 0) {
  writeStates(RELEASES, [...readStates(RELEASES), ...statesAt('.', releases)]);
} else {
  mkdirSync(PACKED, { recursive: true });
  copyFileSync('package-lock.json', PACKED_LOCK_FILE);
  writeStates(COMMITS, statesInCheckout('.'));
  // Hidden from git, but not from npm, which prefers its own ignore file.
  writeFileSync(join(PACKED, '.gitignore'), '*\n');
  writeFileSync(join(PACKED, '.npmignore'), '');
}
