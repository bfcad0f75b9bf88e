/** Makes what the cache lacks: fonts, pictures and coloured code. None of it has to wait for the compiler. */
import { availableParallelism } from 'node:os';
import { isInCache } from '../cache.ts';
import { generatedFiles } from '../pictures/index.ts';
import { allPages } from '../site/addresses.ts';
import { highlightBlocks } from '../site/markdown/highlight.ts';
import type { Site } from '../site/types.ts';

export async function fillCache(site: Site, compiling: Promise<unknown>): Promise<void> {
  for (const { page } of allPages(site)) await highlightBlocks(page.body.tree);

  const waiting = generatedFiles(site).values();
  async function drawInTurn(): Promise<void> {
    for (const { cacheName, draw } of waiting) if (!isInCache(cacheName)) await draw();
  }
  // One picture for each core, as sharp works on threads of its own. The compiler keeps one while it runs.
  await Promise.all([...Array.from({ length: availableParallelism() - 1 }, drawInTurn), compiling.then(drawInTurn)]);
}
