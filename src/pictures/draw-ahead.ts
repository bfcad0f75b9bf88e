/** Drawing is slow, so another thread does it while Astro bundles and renders the pages. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { cacheFolder } from '../cache.ts';
import { inPackage } from '../package.ts';
import type { Picture, Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';
import { generatedFiles } from './index.ts';

type Draw = (site: Site, backdrops: Picture[]) => Promise<unknown>;

function startThread(): Draw {
  const worker = new Worker(inPackage('src/pictures/worker.js'));
  const done = once(worker, 'exit').catch(() => {});
  // If the content has mistakes, no site ever comes.
  worker.unref();
  return (site, backdrops) => {
    // A thread can be sent no functions, such as those of the kinds of section.
    worker.postMessage({ site: { ...site, kinds: undefined }, backdrops });
    worker.ref();
    return done;
  };
}

/**
 * The function that this returns settles once the cache has a site's pictures. Whatever the thread fails to draw, the
 * build draws itself and reports. Without a cache the thread starts now, and loads while the content is read.
 */
export function prepareToDraw(): (site: Site) => Promise<void> {
  const started = existsSync(cacheFolder()) ? undefined : startThread();
  return async (site) => {
    const backdrops = backdropsOf(site);
    const hasAll = !started && generatedFiles(site, backdrops).every((file) => file.isCached());
    if (!hasAll) await (started ?? startThread())(site, backdrops);
  };
}
