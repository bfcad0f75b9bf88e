// The editor's real processes with a site that they publish to.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../src/folders.ts';
import { runTask } from '../support/receiver.js';
import { buildHere } from '../support/sites.js';
import { backendOn } from './backend.js';

export async function liveBackend(changes, settings = () => ({})) {
  const backend = backendOn(changes, (project) => ({ OUT_DIR: join(project, 'dist'), ...settings(project) }));
  const dist = join(backend.project, 'dist');
  async function build(OUT_DIR = dist) {
    const { status, stderr } = await runTask(['build'], {
      CONTENT_DIR: backend.content,
      OUT_DIR,
      SITE_URL: '',
      PREVIEW: '',
    });
    if (status !== 0) throw new Error(stderr);
  }
  await buildHere({ CONTENT_DIR: backend.content }, dist);
  const shown = (file) => (existsSync(join(dist, file)) ? readFileSync(join(dist, file), 'utf8') : undefined);
  return { ...backend, dist, build, shown };
}

/** But for the scripts and fonts that are kept for open pages. */
export function contentsOf(folder) {
  const record = join(folder, '_retired.json');
  const retired = existsSync(record) ? ['_retired.json', ...Object.keys(JSON.parse(readFileSync(record, 'utf8')))] : [];
  const files = filesIn(folder).filter((file) => !retired.includes(file));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), 'latin1')]));
}
