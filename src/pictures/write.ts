import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';
import { generatedFiles } from './index.ts';

/**
 * Puts the pictures and fonts into a build. That comes last, so that no page waits for them. It starts at the end of
 * the list, and so shares what is left to draw with the thread that has started at the beginning.
 */
export async function writePictures(site: Site, outDir: string): Promise<void> {
  for (const { path, draw } of generatedFiles(site, backdropsOf(site)).toReversed()) {
    const file = join(outDir, path.slice(site.base.length));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await draw());
  }
}
