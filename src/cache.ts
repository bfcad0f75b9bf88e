/** What is slow to make is kept between builds, under a name that changes with all that goes into it. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const cacheFolder = (): string => process.env.PICTURE_CACHE || '.cache/pictures';

export const hashOf = (ingredients: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(ingredients)).digest('hex').slice(0, 16);

export const isInCache = (name: string): boolean => existsSync(join(cacheFolder(), name));

export const fromCache = (name: string): Buffer | undefined =>
  isInCache(name) ? readFileSync(join(cacheFolder(), name)) : undefined;

/** Returns what it was given. */
export function keep<Contents extends Buffer | string>(name: string, contents: Contents): Contents {
  // A build that is stopped must not leave half a file under the final name.
  const unfinished = join(cacheFolder(), `${name}.${randomUUID()}`);
  mkdirSync(cacheFolder(), { recursive: true });
  writeFileSync(unfinished, contents);
  renameSync(unfinished, join(cacheFolder(), name));
  return contents;
}
