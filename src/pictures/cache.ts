/** Drawn pictures are kept between builds. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface GeneratedPicture {
  path: string;
  draw(): Promise<Buffer>;
  isCached(): boolean;
}

export const hashOf = (ingredients: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(ingredients)).digest('hex').slice(0, 16);

export const cacheFolder = (): string => process.env.PICTURE_CACHE || '.cache/pictures';

/** For a picture whose name changes with all that goes into it, so that a rebuild never redraws it. */
export function cached(base: string, name: string, draw: () => Promise<Buffer>): GeneratedPicture {
  const folder = cacheFolder();
  const file = join(folder, name);
  return {
    path: `${base}_pictures/${name}`,
    isCached: () => existsSync(file),
    async draw() {
      if (existsSync(file)) return readFile(file);
      const bytes = await draw();
      // A build that is stopped must not leave half a file under the final name.
      await mkdir(folder, { recursive: true });
      const unfinished = `${file}.${randomUUID()}`;
      await writeFile(unfinished, bytes);
      await rename(unfinished, file);
      return bytes;
    },
  };
}
