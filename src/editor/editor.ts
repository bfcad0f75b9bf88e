/** The editor in a Node server. Its work is done by a process that runs only while somebody needs it. */
import { existsSync, globSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '../receiver/client.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import { inOwnProcess } from './calls.ts';
import type desk from './desk/desk.ts';
import { editorRoutes } from './routes.ts';

export interface EditorSettings {
  contentDir: string;
  dataDir: string;
  /** Empty in development, which shows `content/` without a build. */
  outDir: string;
  remote: string;
}

export interface Editor {
  /** `undefined` for an address that is not the editor's. */
  answer(path: string): ((request: Request, client: Client) => Response | Promise<Response>) | undefined;
  stop(): void;
}

const IDLE_MS = 30 * 60_000;

/** A server that has only a build, and not the project's folder, has no editor. */
export function openEditor(context: ReceiverContext, { contentDir, dataDir, outDir, remote }: EditorSettings): Editor {
  context.hasEditor = existsSync(join(contentDir, 'site.yaml'));
  const env = { ...process.env, CONTENT_DIR: contentDir, DATA_DIR: dataDir, OUT_DIR: outDir, EDITOR_REMOTE: remote };
  const own = inOwnProcess<typeof desk>('./desk/desk.ts', env);
  const hasWork = (): Promise<boolean> => own.call('hasWork').catch(() => false);

  let idle: NodeJS.Timeout | undefined;
  function stopWhenIdle(): void {
    clearTimeout(idle);
    idle = setTimeout(async () => ((await hasWork()) ? stopWhenIdle() : own.stop()), IDLE_MS).unref();
  }
  const call: typeof own.call = (...args) => {
    stopWhenIdle();
    return own.call(...args);
  };
  if (context.hasEditor && globSync('editor/unfinished-*', { cwd: dataDir }).length > 0)
    void hasWork().then(stopWhenIdle);

  const routes = editorRoutes(context, { ...own, call });
  return {
    answer(path) {
      const { base } = context.site;
      if (!context.hasEditor || !`${path}/`.startsWith(`${base}_editor/`)) return undefined;
      return (request, client) => routes.fetch(request, { ...client, root: `${base}_inbox/` });
    },
    stop: own.stop,
  };
}
