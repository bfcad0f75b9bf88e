/** The one table of redirects. */
import { allPages } from '../site/addresses.ts';
import type { Site } from '../site/types.ts';
import { guessedPaths } from './guesses.ts';

/** All parts are encoded. */
export interface Redirect {
  /** A path. A closing `*` stands for anything. */
  from: string;
  /** Pairs that the address has to have, among any others. */
  query?: string;
  /** A path or a full address. */
  to: string;
  /** Default: 301. A guess has 302, which browsers do not remember, as a page may take its address later. */
  status?: 301 | 302;
}

/** As a browser sends it, because CDNs compare paths byte by byte. */
function encodePath(path: string, origin: string): string {
  return new URL(path.replace(/[% ]/g, encodeURIComponent), origin).pathname;
}

/** Lowest for the most pairs in a query, then exact paths, then the longest path with a `*`. */
function rankOf({ from, query }: Redirect): number {
  if (query) return -query.split('&').length;
  return from.endsWith('*') ? 1 / from.length : 0;
}

/** Leaves alone each address that has a page, a file of the build or a redirect of the owner's. */
function guessesOf(site: Site, own: Redirect[], files: string[]): Redirect[] {
  const taken = new Set([
    ...allPages(site).map(({ page }) => page.path),
    ...files.map((file) => file.replace(/(\/index\.html|\.html)?$/, '/')),
  ]);
  const isRedirected = (path: string): boolean =>
    own.some(({ from }) => (from.endsWith('*') ? path.startsWith(from.slice(0, -1)) : from === path));
  return [...guessedPaths(site)]
    .filter(([path]) => !taken.has(path) && !isRedirected(path))
    .flatMap(([path, to]) => [path, path.slice(0, -1)].map((from) => ({ from, to, status: 302 as const })));
}

/**
 * Each old address, and its spelling with or without the closing slash: old links come in both.
 * The first that matches counts, so the narrowest come first.
 */
export function redirectsOf(site: Site, files: string[] = []): Redirect[] {
  const { redirects, base, origin } = site;
  const listed = redirects.map(({ from, to }): Redirect => {
    const [path = '', query] = from.slice(base.length - 1).split('?');
    return { from: base + encodePath(path, origin).slice(1), query, to };
  });
  const plain = listed.filter(({ query }) => !query);
  const taken = new Set(plain.flatMap(({ from, to }) => [from, to.replace(/[?#].*/, '')]));
  const variants = plain
    .map(({ from, to }) => ({ from: /\/\*?$/.test(from) ? from.replace(/\/\*?$/, '') : `${from}/`, to }))
    .filter(({ from }) => !taken.has(from) && !/\.\w+\/$/.test(from));
  const guesses = guessesOf(site, [...plain, ...variants], files);
  return [...listed, ...variants, ...guesses].sort((a, b) => rankOf(a) - rankOf(b));
}
