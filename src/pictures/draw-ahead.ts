/** Drawing takes a third of a cold build, so another thread does it while Astro bundles and renders the pages. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inPackage } from '../package.ts';
import type { Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';

/**
 * Starts the thread, which loads its libraries while the content is read. The function that this returns hands it the
 * site, and settles once the cache has the pictures. Whatever it fails to draw, the build draws itself and reports.
 */
export function startDrawing(): (site: Site) => Promise<unknown> {
  const worker = new Worker(inPackage('src/pictures/worker.js'));
  const done = once(worker, 'exit').catch(() => {});
  // If the content has mistakes, no site ever comes.
  worker.unref();

  return (site) => {
    // A thread can be sent no functions, such as those of the kinds of section.
    worker.postMessage({ site: { ...site, kinds: undefined }, backdrops: backdropsOf(site) });
    worker.ref();
    return done;
  };
}
