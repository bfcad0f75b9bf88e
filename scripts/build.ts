import { rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { outDirOf, publish, scratchFolder } from '../src/hosting/publish.ts';
import { ReceiverError } from '../src/receiver/errors.ts';

/** Builds aside, so that a build that fails or is stopped leaves the last one as it is. */
export async function buildSite(): Promise<void> {
  const outDir = outDirOf(process.env);
  if (join(process.cwd(), sep).startsWith(join(outDir, sep))) {
    throw new ReceiverError(`OUT_DIR is ${outDir}, which holds this project. Choose a folder that a build may empty.`);
  }
  const [{ build }, { loadSite }] = await Promise.all([import('astro'), import('../src/site/load.ts')]);
  // Mistakes in the content are reported here, as Astro would bury them in a stack trace.
  const site = await loadSite();
  const aside = scratchFolder('.cache/builds', 'build-');
  try {
    await build({ logLevel: 'warn', outDir: aside });
    // Listening puts a signal off until the files are in place.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
    publish(aside, outDir);
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
  const pages = site.locales.reduce((count, locale) => count + locale.pages.size, 0);
  console.log(`Built ${pages} pages for ${site.origin}${site.base} in ${outDir.replace(process.cwd() + sep, '')}/`);
}
