// Vorlage is on no registry. A project depends on the git address that made it, or else on a tarball that it keeps.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJson } from './files.js';

/** @typedef {{ spec: string, files: import('./files.js').Changes }} Dependency */

/** The address as the user gave it, pinned to the commit that npm took. @param {string} release */
function gitAddressOf(release) {
  const [lock, manifest] = [join(release, '../.package-lock.json'), join(release, '../../package.json')];
  if (!existsSync(lock) || !existsSync(manifest)) return undefined;
  const [address, commit] = String(readJson(lock).packages['node_modules/vorlage']?.resolved).split('#');
  if (!address?.startsWith('git')) return undefined;
  const given = readJson(manifest).dependencies?.vorlage ?? address;
  return `${given.replace(/#.*/, '')}#${commit}`;
}

/** @param {string} release @returns {Dependency} */
function tarballOf(release) {
  const folder = mkdtempSync(join(tmpdir(), 'vorlage-'));
  try {
    const env = { ...process.env, npm_config_pack_destination: folder };
    execSync('npm pack --silent', { cwd: release, env, stdio: 'pipe' });
    const [name = ''] = readdirSync(folder);
    const bytes = readFileSync(join(folder, name));
    // npm would take another tarball of the same name for the one that it has installed.
    const path = `vendor/${name.replace(/\.tgz$/, '')}-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.tgz`;
    return { spec: `file:${path}`, files: new Map([[path, bytes]]) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} release the folder of this copy of Vorlage @returns {Dependency} */
export function dependencyOn(release) {
  const spec = gitAddressOf(release);
  return spec ? { spec, files: new Map() } : tarballOf(release);
}
