/** Serves the built site as a static host would, from the same table of headers and redirects. */
import { statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { HOST_FILES } from '../hosting/names.ts';
import { headersFor } from '../hosting/patterns.ts';
import type { Build } from './build.ts';
import { isReference } from './store/reference.ts';

const HIDDEN: string[] = Object.values(HOST_FILES);

/** `undefined` for a path that is broken, hidden, or could lead out of the folder. */
function lookUp({ folder, manifest }: Build, path: string): { file: string; stats: Stats } | undefined {
  if (!path.startsWith(manifest.base)) return undefined;
  try {
    const names = path.slice(manifest.base.length).split('/').map(decodeURIComponent);
    const isPublic = (name: string): boolean =>
      name === '.well-known' || (/^[^./\\][^/\\]*$/.test(name) && !HIDDEN.includes(name));
    const file = join(folder, ...names);
    return names.every(isPublic) ? { file, stats: statSync(file) } : undefined;
  } catch {
    return undefined;
  }
}

const readPage = (file: string): Promise<string | undefined> => readFile(file, 'utf8').catch(() => undefined);

function redirectFor(build: Build, { pathname, search }: URL): string | undefined {
  const moved = build.newAddressOf(pathname);
  if (moved) return moved.includes('?') ? moved : moved.replace(/#|$/, (hash) => search + hash);
  const lacksSlash = `${pathname}/` === build.manifest.base || lookUp(build, `${pathname}/index.html`);
  return lacksSlash ? `${pathname}/${search}` : undefined;
}

/** Picks a page's HTML, or its Markdown twin for a client that prefers it. */
function negotiate(c: Context, build: Build, pagePath: string): string {
  const [page, twin] = [`${pagePath}index.html`, `${pagePath}index.md`];
  if (!lookUp(build, twin)) return page;
  c.header('Vary', 'Accept');
  const type = accepts(c, { header: 'Accept', supports: ['text/html', 'text/markdown'], default: 'text/html' });
  if (type === 'text/html') {
    c.header('Link', `<${twin}>; rel="alternate"; type="text/markdown"`, { append: true });
    return page;
  }
  c.header('Content-Location', twin);
  return twin;
}

async function sendFile(c: Context, build: Build, path: string): Promise<Response | undefined> {
  const found = lookUp(build, path);
  if (!found?.stats.isFile()) return undefined;
  const { editions, base, headers } = build.manifest;

  const reference = c.req.query('reference') ?? '';
  if (isReference(reference) && editions.some(({ paths }) => path === `${paths.thanks}index.html`)) {
    const page = await readPage(found.file);
    return page === undefined ? undefined : c.html(page.replace('<strong data-reference>', `$&${reference}`));
  }

  const response = await serveStatic({ path: found.file })(c, async () => {});
  if (!response) return undefined;
  const everywhere = headersFor(headers, base);
  for (const [name, value] of Object.entries(headersFor(headers, path))) {
    if (!(name in everywhere)) response.headers.set(name, value);
  }
  response.headers.set('ETag', `W/"${found.stats.size}-${found.stats.mtimeMs}"`);
  return response;
}

async function sendMissing(c: Context, build: Build): Promise<Response> {
  // A 404 in the middle of a build would tell crawlers that the page is gone.
  if (!build.isComplete)
    return c.text('The site is being updated. Try again in a moment.', 503, { 'Retry-After': '10' });
  const page = await readPage(join(build.folder, '404.html'));
  return page === undefined ? c.text('Not found', 404) : c.html(page, 404);
}

export async function answerWithFile(c: Context, build: Build): Promise<Response> {
  const { base, headers } = build.manifest;
  for (const [name, value] of Object.entries(headersFor(headers, base))) c.header(name, value);
  c.header('Cache-Control', 'no-cache');
  if (!['GET', 'HEAD'].includes(c.req.method)) return c.text('Method not allowed', 405, { Allow: 'GET, HEAD' });

  const url = new URL(c.req.url);
  if (url.pathname === '/' && base !== '/') return c.redirect(base, 302);
  const target = redirectFor(build, url);
  if (target) return c.redirect(target, 301);

  const path = url.pathname.endsWith('/') ? negotiate(c, build, url.pathname) : url.pathname;
  return (await sendFile(c, build, path)) ?? sendMissing(c, build);
}
