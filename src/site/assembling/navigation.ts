/** The menus: `navigation` and `social` in site.yaml. */
import type { LinkResolver } from './links.ts';
import type { MenuEntry } from '../schemas/config.ts';
import { inLanguage } from '../schemas/values.ts';
import type { Locale, MenuItem } from '../types.ts';

/** An entry whose page this language lacks is left out, and so is a group that has none left. */
export function menuOf(entries: MenuEntry[], locale: Locale, locales: Locale[], links: LinkResolver): MenuItem[] {
  const pages = locales.flatMap((one) => [...one.pages.values()]);
  return entries.flatMap((entry): MenuItem | [] => {
    const { link, label, items = [] } = typeof entry === 'string' ? { link: entry, label: undefined } : entry;
    const all = typeof items === 'string' ? locale[items].map(({ key }) => key) : items;
    const target = link ?? (typeof items === 'string' ? items : undefined);
    const path = target && links.resolve(target, locale);
    const title = label
      ? inLanguage(label, locale.language)
      : pages.find((page) => page.path === path?.replace(/[?#].*/, ''))?.title;
    const below = menuOf(all, locale, locales, links);
    return title && (path || below.length > 0) ? { title, path, items: below } : [];
  });
}

const NETWORKS = ['LinkedIn', 'Instagram', 'GitHub', 'GitLab', 'YouTube', 'TikTok', 'XING', 'Bluesky'];

/** `https://www.linkedin.com/company/x` is "LinkedIn". */
export function networkName(url: string): string {
  const { hostname, pathname } = new URL(url);
  const name = hostname.split('.').at(-2)?.replace('bsky', 'bluesky') ?? hostname;
  const known = NETWORKS.find((one) => one.toLowerCase() === name);
  const isMastodon = pathname.startsWith('/@') && !['medium', 'threads'].includes(name);
  return known ?? (isMastodon ? 'Mastodon' : name.charAt(0).toUpperCase() + name.slice(1));
}
