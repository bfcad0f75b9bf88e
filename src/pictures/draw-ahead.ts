/** Drawing takes a third of a cold build, so another thread does it while Astro bundles and renders the pages. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inPackage } from '../package.ts';
import type { Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';
import { generatedFiles } from './index.ts';

/** Settles once the cache has the pictures. Whatever the thread fails to draw, the build draws itself and reports. */
export async function drawAhead(site: Site): Promise<void> {
  const backdrops = backdropsOf(site);
  if (generatedFiles(site, backdrops).every((file) => file.isCached())) return;
  // A thread can be sent no functions, such as those of the kinds of section.
  const workerData = { site: { ...site, kinds: undefined }, backdrops };
  await once(new Worker(inPackage('src/pictures/worker.js'), { workerData }), 'exit').catch(() => {});
}
