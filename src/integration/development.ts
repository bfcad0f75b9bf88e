/** The development server takes inquiries, and follows `content/` without starting afresh. */
import { utimesSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { normalizePath, type ViteDevServer } from 'vite';
import { developmentReceiver } from '../receiver/node/dev.ts';
import { contentFolderOf, loadSite } from '../site/load.ts';
import { ContentError } from '../site/problems.ts';
import type { Site } from '../site/types.ts';
import { STYLESHEET } from './styles.ts';

/** One save makes several events. */
const SETTLE_MS = 30;
const CURRENT = normalizePath(resolve('src/site/current.ts'));

/** `use` makes a site the current one, and says whether its stylesheet differs. */
export function develop(server: ViteDevServer, first: Site, use: (site: Site) => boolean): void {
  const { directory } = contentFolderOf(process.env);
  const receiver = developmentReceiver(first, process.env);
  server.middlewares.use(receiver.middleware);
  server.httpServer?.once('close', () => void receiver.close());

  async function reload(): Promise<void> {
    try {
      const site = await loadSite();
      if (site.base !== first.base) console.error('The sub-path has changed. Start the development server anew.');
      // Tailwind reads the stylesheet again only if its file is newer.
      if (use(site)) utimesSync(STYLESHEET, new Date(), new Date());
      receiver.update(site);
      for (const { moduleGraph, hot } of Object.values(server.environments).toReversed()) {
        moduleGraph.onFileChange(CURRENT);
        hot.send({ type: 'full-reload', triggeredBy: CURRENT });
      }
    } catch (error) {
      const message = error instanceof ContentError ? error.message : String((error as Error).stack);
      console.error(message);
      server.environments.client.hot.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  server.watcher.add(directory).on('all', (_event, file) => {
    if (!file.startsWith(directory + sep)) return;
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(reload)), SETTLE_MS);
  });
}
