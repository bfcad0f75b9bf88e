/** The development server takes inquiries, and follows `content/` without starting afresh. */
import { utimesSync } from 'node:fs';
import { sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { normalizePath, type ViteDevServer } from 'vite';
import { isExpected } from '../errors.ts';
import { inPackage } from '../package.ts';
import { developmentReceiver } from '../server/node/dev.ts';
import { contentFolderOf, loadSite } from '../site/load.ts';
import { handover } from './handover.ts';
import { styleImports, STYLESHEET } from './styles.ts';
import { formToolModules } from './virtual-modules.ts';

/** One save makes several events. */
const SETTLE_MS = 30;
const CURRENT = normalizePath(inPackage('src/site/current.ts'));

export function develop(server: ViteDevServer, project: string): void {
  const first = handover.site!;
  const styles = (): string => styleImports(handover.site!, project, { inDevelopment: true });
  const { directory } = contentFolderOf(process.env);
  const receiver = developmentReceiver(first, process.env);
  server.middlewares.use(receiver.middleware);
  server.httpServer?.once('close', () => void receiver.close());

  let lastStyles = styles();

  async function reload(): Promise<void> {
    try {
      const site = (handover.site = await loadSite(process.env, project));
      if (site.base !== first.base) console.error('The sub-path has changed. Start the development server anew.');
      if (!isDeepStrictEqual(Object.keys(formToolModules(site)), Object.keys(formToolModules(first))))
        console.error('A form has come or gone. For its tool, start the development server anew.');
      // Tailwind reads the stylesheet again only if its file is newer.
      if (styles() !== lastStyles) utimesSync(STYLESHEET, new Date(), new Date());
      const changed = styles() === lastStyles ? [CURRENT] : [CURRENT, STYLESHEET];
      lastStyles = styles();
      receiver.update(site);
      for (const { moduleGraph, hot } of Object.values(server.environments).toReversed()) {
        // Vite does not watch node_modules, where an owner's project has these.
        for (const file of changed) moduleGraph.onFileChange(file);
        hot.send({ type: 'full-reload', triggeredBy: CURRENT });
      }
    } catch (error) {
      const message = isExpected(error) ? error.message : String((error as Error).stack);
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
