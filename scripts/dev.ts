/** Starts the development server, as soon as the content is free of mistakes. */
import { once } from 'node:events';
import { watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dev } from 'astro';
import { contentFolderOf, loadSite } from '../src/site/load.ts';
import { ContentError } from '../src/site/problems.ts';

export async function develop(): Promise<void> {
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
  await dev({ server: { host: process.env.HOST || '127.0.0.1', port: Number(process.env.PORT || 4321) } });
}
