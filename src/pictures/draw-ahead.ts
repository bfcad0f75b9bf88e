/** Drawing takes a third of a cold build, so another thread does it while Astro bundles and renders the pages. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inPackage } from '../package.ts';
import type { Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';

/** Settles once the cache has the site's pictures. Whatever it fails to draw, the build draws itself and reports. */
export async function drawAhead(site: Site): Promise<void> {
  try {
    // A thread can be sent no functions, such as those of the kinds of section.
    const workerData = { site: { ...site, kinds: undefined }, backdrops: backdropsOf(site) };
    const worker = new Worker(inPackage('src/pictures/worker.js'), { workerData });
    await once(worker, 'exit');
  } catch {
    return;
  }
}
