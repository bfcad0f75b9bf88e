/** The receiver alone, as middleware for the development server. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { manifestOf } from '../../hosting/integration.ts';
import type { Site } from '../../site/types.ts';
import { routeOf } from '../app.ts';
import { readSettings, type Environment } from '../../receiver/settings.ts';
import { clientOf } from './proxies.ts';
import { runReceiver } from './runtime.ts';
import { readServerSettings } from './settings.ts';
import { databaseFile, SqliteFile } from './sqlite.ts';

export interface DevelopmentReceiver {
  middleware(request: IncomingMessage & { originalUrl?: string }, response: ServerResponse, next: () => void): void;
  /** Follows a change of content. */
  update(site: Site): void;
  close(): Promise<void>;
}

export function developmentReceiver(site: Site, env: Environment): DevelopmentReceiver {
  let manifest = manifestOf(site);
  const settings = readSettings(env);
  const { dataDir, trustedProxies } = readServerSettings(env);
  const receiver = runReceiver(new SqliteFile(databaseFile(dataDir)), settings, manifest);
  const listener = getRequestListener(
    (request, bindings) => receiver.fetch(request, clientOf((bindings as HttpBindings).incoming, trustedProxies)),
    // The process is Astro's, so the global Request and Response stay as they are.
    { overrideGlobalObjects: false },
  );

  return {
    middleware(request, response, next) {
      const url = request.originalUrl ?? request.url ?? '';
      if (routeOf(manifest, url.replace(/\?.*/, ''))) void listener(Object.assign(request, { url }), response);
      else next();
    },
    update(next) {
      manifest = manifestOf(next);
      receiver.update(manifest);
    },
    close: receiver.stop,
  };
}
