import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Site } from '../site/types.ts';
import { htaccessFile } from './apache.ts';
import { headersFile, redirectsFile } from './cdn.ts';
import { manifestOf } from './manifest.ts';
import { HOST_FILES } from './names.ts';
import { filesIn } from './publish.ts';

export async function writeHostFiles(site: Site, folder: string): Promise<void> {
  const manifest = manifestOf(site);
  const { base, headers, redirects, locales } = manifest;
  const paths = filesIn(folder).map((file) => base + encodeURI(file));
  const rootsWith404 = locales
    .map((locale) => locale.paths.home)
    .filter((root) => root !== base && paths.includes(`${root}404.html`));
  await writeFile(join(folder, HOST_FILES.headers), headersFile(headers, base, paths));
  await writeFile(join(folder, HOST_FILES.redirects), redirectsFile(redirects, rootsWith404));
  await writeFile(join(folder, HOST_FILES.apache), htaccessFile(manifest, rootsWith404));
  await writeFile(join(folder, HOST_FILES.manifest), JSON.stringify(manifest));
}

export function hosting(site: Site): AstroIntegration {
  return { name: 'hosting', hooks: { 'astro:build:done': ({ dir }) => writeHostFiles(site, fileURLToPath(dir)) } };
}
