/** The inquiry endpoint alone, as middleware for the development server. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { manifestOf } from '../hosting/manifest.ts';
import type { Site } from '../site/types.ts';
import { isEndpointPath } from './endpoint/endpoint.ts';
import { openReceiver } from './receiver.ts';
import { readSettings, type Environment } from './settings.ts';

export interface DevelopmentReceiver {
  middleware(request: IncomingMessage & { originalUrl?: string }, response: ServerResponse, next: () => void): void;
  /** Follows a change of content. */
  update(site: Site): void;
  close(): Promise<void>;
}

export function developmentReceiver(site: Site, env: Environment): DevelopmentReceiver {
  let manifest = manifestOf(site);
  const receiver = openReceiver(readSettings(env), manifest);
  const app = new Hono<{ Bindings: HttpBindings }>().all('*', receiver.answer);
  // The process is Astro's, so the global Request and Response stay as they are.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });

  return {
    middleware(request, response, next) {
      const url = request.originalUrl ?? request.url ?? '';
      if (isEndpointPath(manifest, url.replace(/\?.*/, ''))) void listener(Object.assign(request, { url }), response);
      else next();
    },
    update: (next) => receiver.update((manifest = manifestOf(next))),
    close: receiver.close,
  };
}
