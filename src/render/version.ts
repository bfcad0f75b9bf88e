/** Tells one version of the code from another, by all that goes into the compiler. */
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hashOf } from '../cache.ts';
import { filesIn } from '../folders.ts';
import { inPackage } from '../package.ts';
import { onceUntilChanged } from '../site/reading/memory.ts';
import type { Site } from '../site/types.ts';

/** All that the compiler knows of the content. */
export type CodeSettings = Pick<Site, 'origin' | 'base' | 'customCss'>;

const SET_UP = ['astro.config.*', 'package.json', 'tsconfig.json', '.env.*', 'node_modules/.package-lock.json'];

interface Source {
  /** None for a file that is gone. */
  hash: string | null;
  /** The settings that it names, which the compiler writes in. */
  variables: string[];
  importsSite: boolean;
}

const sourceAt = onceUntilChanged((file): Source => {
  if (!existsSync(file)) return { hash: null, variables: [], importsSite: false };
  const bytes = readFileSync(file);
  const text = bytes.toString();
  return {
    hash: createHash('sha256').update(bytes).digest('hex'),
    variables: [...text.matchAll(/(?<!['"])import\.meta\.env\.(\w+)/g)].map(([, name]) => name!),
    importsSite: /import (?!type)[^;]*from ['"]vorlage\/site['"]/.test(text),
  };
});

const filesBelow = (folder: string): string[] => filesIn(folder).map((file) => join(folder, file));

/** In Vorlage's own repository, that is the engine too. */
const ownSources = (): string[] => filesBelow(resolve('src'));

/** Those of the owner's files that can read the loaded site as they are imported, and then hold on to it. */
export const filesImportingSite = (): string[] => ownSources().filter((file) => sourceAt(file).importsSite);

/** By path, each file's hash. */
export const hashesOf = (files: string[]): Record<string, string | null> =>
  Object.fromEntries(files.toSorted().map((file) => [file, sourceAt(file).hash]));

/** Of our code, the owner's, and what is installed. */
export function sourceVersion(own = ownSources()): string {
  const ours = resolve('src') === inPackage('src') ? [] : filesBelow(inPackage('src'));
  const setUp = globSync(SET_UP).map((file) => resolve(file));
  return hashOf([hashesOf([...own, ...ours, ...setUp])]);
}

/** What the code imports from other folders is known only after compiling: see `compiled.ts`. */
export function codeVersion({ origin, base, customCss }: CodeSettings): string {
  const variables: NodeJS.ProcessEnv = { ...process.env, SITE: origin };
  const own = ownSources();
  const named = own.flatMap((file) => sourceAt(file).variables);
  const values = named.sort().map((name) => variables[name]);
  return hashOf([sourceVersion(own), base, customCss && hashesOf([customCss]), values]);
}
