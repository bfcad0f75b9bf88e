// Debian's Apache on loopback, set up like shared webspace: all that it knows about the site is in `.htaccess`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from '../../scripts/programs.ts';

const PROGRAM = '/usr/sbin/apache2';
const MODULES = ['mpm_event', 'authz_core', 'mime', 'dir', 'alias', 'headers', 'filter', 'deflate'];

/** Serves `<folder>/www`. */
export async function startApache(folder) {
  const port = await freePort();
  const config = [
    ...MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`),
    `Listen 127.0.0.1:${port}`,
    'ServerName 127.0.0.1',
    'User www-data',
    'Group www-data',
    'PidFile apache.pid',
    'DefaultRuntimeDir .',
    'ErrorLog error.log',
    'TypesConfig /etc/mime.types',
    // Two habits of shared hosts that `.htaccess` has to overrule.
    'AddDefaultCharset ISO-8859-1',
    'DirectoryIndex index.php index.html',
    'DocumentRoot www',
    `<Directory "${join(folder, 'www')}">`,
    'AllowOverride FileInfo Indexes',
    '</Directory>',
  ];
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'apache.conf'), config.join('\n'));

  const options = { stdio: 'inherit', detached: true };
  const child = spawn(PROGRAM, ['-d', folder, '-f', 'apache.conf', '-DFOREGROUND'], options);
  const exited = once(child, 'exit');
  const origin = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(origin), { timeout: 30_000 });
  return {
    origin,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
