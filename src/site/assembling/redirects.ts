/** `redirects` in site.yaml. */
import type { ContentFolder } from '../reading/content-folder.ts';
import { decode, type LinkResolver } from './links.ts';
import type { Locale } from '../types.ts';

/** `from` is a decoded path, which may end in `/*` or in an encoded query; `to` is an encoded path or a full address. */
export interface Redirect {
  from: string;
  to: string;
}

const OLD_PATH = /^\/(?!\/)[^?#*:"\\\p{Cc}]*$/u;
const OLD_QUERY = /^[^=&#*]+=[^=&#*]+(&[^=&#*]+=[^=&#*]+)*$/;

/** What is encoded already stays so: `%26` in a query is not `&`. */
const encode = (address: string): string =>
  address.toWellFormed().replace(/%(?![0-9a-fA-F]{2})|[^!-~]|["<>\\^`{|}]/gu, encodeURIComponent);

export function resolveRedirects(
  redirects: Record<string, string>,
  content: ContentFolder,
  links: LinkResolver,
  locales: Locale[],
  base: string,
): Redirect[] {
  const taken = locales.flatMap(({ pages }) => [...pages.values()].map(({ path }) => path));
  // A page that is broken is left out too, and that is no mistake of the redirect.
  const arePagesComplete = content.problems.length === 0;
  return Object.entries(redirects).flatMap(([old, target]) => {
    const field = `redirects.${old}`;
    const refuse = (message: string): [] => content.report('site.yaml', field, message) ?? [];
    const [written = '', query] = old.split(/\?(.*)/s);
    const isFolder = !query && written.endsWith('/*');
    const plain = decode(isFolder ? written.slice(0, -1) : written);
    if (!OLD_PATH.test(plain) || (query !== undefined && !OLD_QUERY.test(query))) {
      return refuse('is not a plain path. Write it like /old/page, /old/* or /?p=123, and leave out the domain');
    }
    const path = base + plain.slice(1);
    const asPage = (one: string): string => one.replace(/\/?(index\.html)?$/, '/');
    const covered = isFolder && taken.find((page) => page.startsWith(path));
    if (covered) return refuse(`would hide ${covered}, a page of this site. List the old addresses one by one`);
    if (!query && taken.includes(asPage(path))) return refuse('is a page of this site. Remove it');

    if (!links.isSound(target, 'site.yaml', field)) return [];
    const to = locales.map((locale) => links.resolve(target, locale)).find(Boolean);
    if (!to) {
      return arePagesComplete ? refuse(`leads to "${target}", which is not published. Choose another target`) : [];
    }
    // Hosts carry the query over to the target.
    const arrival = asPage(to.replace(/[?#].*/, ''));
    if (query ? arrival === asPage(path) : isFolder && arrival.startsWith(path)) {
      return refuse('leads to itself. Choose another target');
    }
    return { from: path + (query ? `?${encode(query)}` : isFolder ? '*' : ''), to: encode(to) };
  });
}
