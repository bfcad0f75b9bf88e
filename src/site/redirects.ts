/** `redirects` in site.yaml. */
import type { ContentFolder } from './content-folder.ts';
import { decode, type LinkResolver } from './links.ts';
import type { Edition } from './types.ts';

/** `from` is a decoded path; `to` is an encoded path or a full address. */
export interface Redirect {
  from: string;
  to: string;
}

export function resolveRedirects(
  redirects: Record<string, string>,
  content: ContentFolder,
  links: LinkResolver,
  editions: Edition[],
  base: string,
): Redirect[] {
  const taken = new Set(editions.flatMap(({ pages }) => [...pages.values()].map(({ path }) => path)));
  // A page that is broken is left out too, and that is no mistake of the redirect.
  const arePagesComplete = content.problems.length === 0;
  return Object.entries(redirects).flatMap(([old, target]) => {
    const field = `redirects.${old}`;
    const refuse = (message: string): [] => content.report('site.yaml', field, message) ?? [];
    const from = base + decode(old).slice(1);
    if (!/^\/(?!\/)[^?#*:"\\\p{Cc}]*$/u.test(decode(old))) {
      return refuse('is not a plain path. Start it with /, and leave out the domain and any ?, #, : or *');
    }
    if (taken.has(from.replace(/\/?(index\.html)?$/, '/'))) return refuse('is a page of this site. Remove it');
    if (!links.isSound(target, 'site.yaml', field)) return [];
    const to = editions.map((edition) => links.resolve(target, edition)).find(Boolean);
    if (to) return { from, to: encodeURI(decode(to)) };
    return arePagesComplete ? refuse(`leads to "${target}", which is not published. Choose another target`) : [];
  });
}
