import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Site } from '../site/types.ts';
import { htaccessFile } from './apache.ts';
import { headersFile, redirectsFile } from './cdn.ts';
import { manifestOf } from './manifest.ts';
import { HOST_FILES } from './names.ts';

export async function writeHostFiles(site: Site, folder: string): Promise<void> {
  const manifest = manifestOf(site);
  const { base, headers, redirects } = manifest;
  await writeFile(join(folder, HOST_FILES.headers), headersFile(headers));
  await writeFile(join(folder, HOST_FILES.redirects), redirectsFile(redirects));
  await writeFile(join(folder, HOST_FILES.apache), htaccessFile(base, headers, redirects));
  // Last, because a running server takes it as the sign that the build is complete.
  await writeFile(join(folder, HOST_FILES.manifest), JSON.stringify(manifest));
}

export function hosting(site: Site): AstroIntegration {
  return { name: 'hosting', hooks: { 'astro:build:done': ({ dir }) => writeHostFiles(site, fileURLToPath(dir)) } };
}
