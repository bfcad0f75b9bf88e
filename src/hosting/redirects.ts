/** The one table of redirects. */
import type { Site } from '../site/types.ts';

/** All parts are encoded. */
export interface Redirect {
  /** A path. A closing `*` stands for anything. */
  from: string;
  /** Pairs that the address has to have, among any others. */
  query?: string;
  /** A path or a full address. */
  to: string;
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

/**
 * Each old address, and its spelling with or without the closing slash: old links come in both.
 * The first that matches counts, so the narrowest come first.
 */
export function redirectsOf({ redirects, base, origin }: Site): Redirect[] {
  const listed = redirects.map(({ from, to }): Redirect => {
    const [path = '', query] = from.slice(base.length - 1).split('?');
    return { from: base + encodePath(path, origin).slice(1), query, to };
  });
  const plain = listed.filter(({ query }) => !query);
  const taken = new Set(plain.flatMap(({ from, to }) => [from, to.replace(/[?#].*/, '')]));
  const variants = plain
    .map(({ from, to }) => ({ from: /\/\*?$/.test(from) ? from.replace(/\/\*?$/, '') : `${from}/`, to }))
    .filter(({ from }) => !taken.has(from) && !/\.\w+\/$/.test(from));
  return [...listed, ...variants].sort((a, b) => rankOf(a) - rankOf(b));
}
