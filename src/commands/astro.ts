/** `npm run build` and `npm run dev`. Both load the content first, as Astro would bury its mistakes in a stack trace. */
import { once } from 'node:events';
import { existsSync, rmSync, watch } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outDirOf, publish, scratchFolder } from '../hosting/publish.ts';
import { UserError } from '../errors.ts';
import { handover } from '../integration/handover.ts';
import { prepareToDraw } from '../pictures/draw-ahead.ts';
import { refreshEditorSchemas } from '../site/schemas/for-editors.ts';
import { contentFolderOf, loadSite } from '../site/load.ts';
import { ContentError, describeProblem } from '../site/problems.ts';

/** Content elsewhere, such as the tests' own, is only read. */
function refreshOwnSchemas(): void {
  if (!process.env.CONTENT_DIR && existsSync('content')) refreshEditorSchemas('content');
}

/** Builds aside, so that a build that fails or is stopped leaves the last one as it is. */
export async function buildSite(): Promise<void> {
  const outDir = outDirOf(process.env);
  if (join(process.cwd(), sep).startsWith(join(outDir, sep))) {
    throw new UserError(`OUT_DIR is ${outDir}, which holds this project. Choose a folder that a build may empty.`);
  }
  const drawAhead = prepareToDraw();
  refreshOwnSchemas();
  const site = (handover.site = await loadSite());
  for (const problem of site.leftOut) console.warn(`content/${describeProblem(problem)}`);
  const drawing = drawAhead(site);
  const { build } = await import('astro');
  const aside = scratchFolder('.cache/builds', 'build-');
  try {
    await build({ logLevel: 'warn', outDir: aside });
    // Listening puts a signal off until the files are in place.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
    publish(aside, outDir);
  } finally {
    await drawing;
    rmSync(aside, { recursive: true, force: true });
  }
  const pages = site.locales.reduce((count, locale) => count + locale.pages.size, 0);
  console.log(`Built ${pages} pages for ${site.origin}${site.base} in ${outDir.replace(process.cwd() + sep, '')}/`);
}

/** Starts the development server, as soon as the content is free of mistakes. */
export async function develop(): Promise<void> {
  refreshOwnSchemas();
  try {
    handover.site = await loadSite();
  } catch (error) {
    const content = contentFolderOf(process.env);
    if (!(error instanceof ContentError) || !content.isFolder('')) throw error;
    console.error(`${error.message}\nWaiting for a change.`);
    const watcher = watch(content.directory, { recursive: true });
    await once(watcher, 'change');
    watcher.close();
    // The editor may still be writing.
    return sleep(150).then(develop);
  }
  const { dev } = await import('astro');
  await dev({ server: { host: process.env.HOST || '127.0.0.1', port: Number(process.env.PORT || 4321) } });
}
