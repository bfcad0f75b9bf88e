/** The Worker. It gets every request that names no file of the build: pages, redirects, and the receiver's addresses. */
import { Hono } from 'hono';
import type { Manifest } from '../../hosting/manifest.ts';
import { messageOf } from '../errors.ts';
import { routeOf } from '../receiver.ts';
import { serveStaticSite, type Files } from '../static-site.ts';

export { ReceiverObject } from './object.ts';

interface Fetcher {
  fetch(request: Request): Promise<Response>;
}

interface Namespace {
  jurisdiction(name: 'eu'): Namespace;
  getByName(name: string): Fetcher;
}

interface Bindings {
  ASSETS: Fetcher;
  RECEIVER: Namespace;
  /** Set by `npm run cloudflare -- dev`. */
  IS_LOCAL?: boolean;
}

/** The bundler puts the manifest here, so it is no asset that anybody could ask for. */
declare const SITE: Manifest;

function filesOf({ ASSETS }: Bindings, url: string): Files {
  async function get(name: string, { method, headers }: Partial<Request> = {}): Promise<Response | undefined> {
    const address = new URL(SITE.base + name.split('/').map(encodeURIComponent).join('/'), url);
    const response = await ASSETS.fetch(new Request(address, { method, headers }));
    return response.status === 404 ? undefined : response;
  }
  return { get, has: async (name) => Boolean(await get(name, { method: 'HEAD' })) };
}

export default new Hono<{ Bindings: Bindings }>()
  .all('*', (c) => {
    const { RECEIVER, IS_LOCAL } = c.env;
    const url = new URL(c.req.url);
    // Cloudflare answers plain HTTP too, and the inbox must not ask for its password there.
    if (url.protocol === 'http:' && !IS_LOCAL) return c.redirect(url.href.replace('http', 'https'), 308);
    if (!routeOf(SITE, url.pathname)) return serveStaticSite(c, SITE, filesOf(c.env, url.href));
    // The local runtime knows no jurisdictions. Another name or jurisdiction would be another, empty object.
    return (IS_LOCAL ? RECEIVER : RECEIVER.jurisdiction('eu')).getByName('inquiries').fetch(c.req.raw);
  })
  .onError((error, c) => {
    console.error(`A request failed: ${messageOf(error)}`);
    return c.text('This is not available. Try again in a moment.', 503, { 'Retry-After': '10' });
  });
