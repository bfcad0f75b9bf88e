/** `npm run build` and `npm run dev`. Both load the content first, as Astro would bury its mistakes in a stack trace. */
import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../errors.ts';
import { outDirOf } from '../hosting/dist.ts';
import { startAstro } from '../render/astro-command.ts';
import { buildSite } from '../render/build.ts';
import { allPages } from '../site/addresses.ts';
import { contentFolderOf } from '../site/reading/config.ts';
import { ContentError, describeProblem } from '../site/problems.ts';

/** Content elsewhere, such as the tests' own, is only read. */
async function refreshOwnSchemas(): Promise<void> {
  if (process.env.CONTENT_DIR || !existsSync('content')) return;
  (await import('../site/schemas/for-editors.ts')).refreshEditorSchemas('content');
}

/** A signal then never comes amid the moving of files, and it ends Astro's process too. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
}

export async function build(): Promise<void> {
  const outDir = outDirOf(process.env);
  if (join(process.cwd(), sep).startsWith(join(outDir, sep))) {
    throw new UserError(`OUT_DIR is ${outDir}, which holds this project. Choose a folder that a build may empty.`);
  }
  exitOnSignals();
  const [site] = await Promise.all([buildSite(process.env, outDir), refreshOwnSchemas()]);
  for (const problem of site.leftOut) console.warn(`content/${describeProblem(problem)}`);
  const pages = allPages(site).length;
  console.log(`Built ${pages} pages for ${site.origin}${site.base} in ${outDir.replace(process.cwd() + sep, '')}/`);
}

/** Starts the development server, as soon as the content is free of mistakes. */
export async function develop(): Promise<void> {
  await refreshOwnSchemas();
  const { loadSite } = await import('../site/load.ts');
  try {
    await loadSite();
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
  exitOnSignals();
  const address = ['--host', process.env.HOST || '127.0.0.1', '--port', process.env.PORT || '4321'];
  // Without that flag, Astro allows one server for a project, and sends it to the background under a coding agent.
  const [status] = await once(startAstro(['dev', '--ignore-lock', ...address], { stdio: 'inherit' }), 'exit');
  process.exitCode = status ?? 1;
}
