/** The one table of redirects. */
import type { Site } from '../site/types.ts';

/** Both are encoded; `to` may be a full address. */
export interface Redirect {
  from: string;
  to: string;
}

/** As a browser sends it, because CDNs compare paths byte by byte. */
function encodePath(path: string, origin: string): string {
  return new URL(path.replace(/[% ]/g, encodeURIComponent), origin).pathname;
}

/** Each old address, and its spelling with or without the closing slash: old links come in both. */
export function redirectsOf({ redirects, base, origin }: Site): Redirect[] {
  const listed = redirects.map(({ from, to }) => ({
    from: base + encodePath(from.slice(base.length - 1), origin).slice(1),
    to,
  }));
  const taken = new Set(listed.flatMap(({ from, to }) => [from, to.replace(/[?#].*/, '')]));
  const variants = listed
    .map(({ from, to }) => ({ from: from.endsWith('/') ? from.slice(0, -1) : `${from}/`, to }))
    .filter(({ from }) => !taken.has(from) && !/\.\w+\/$/.test(from));
  return [...listed, ...variants];
}
