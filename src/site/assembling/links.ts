/** Resolves what the content points to. Links name folders, so they survive a change of slug or language. */
import { posix } from 'node:path';
import type { ContentFolder } from '../reading/content-folder.ts';
import { findPage } from './locales.ts';
import { toId } from '../ids.ts';
import { schemeFor, suggest } from '../problems.ts';
import { LISTS } from '../reading/references.ts';
import { everyEntry, type ContentEntries } from '../reading/entries.ts';
import type { Locale, Picture } from '../types.ts';

const LEAVES_THE_SITE = /^([a-z][a-z0-9+.-]*:|\/\/)/i;

/** `locales` is empty if other mistakes kept them from being built. Broken links are reported even then. */
export class LinkResolver {
  readonly content: ContentFolder;
  /** The key of every folder and list, published or not. */
  readonly keys: string[];
  private readonly locales: Locale[];
  private readonly base: string;
  /** Optional collections without entries. A link into one is no mistake, and is left out. */
  private readonly emptyCollections: string[];

  constructor(content: ContentFolder, entries: ContentEntries, locales: Locale[], base: string) {
    this.content = content;
    this.locales = locales;
    this.base = base;
    this.keys = [...LISTS, ...everyEntry(entries).map(({ key }) => key)];
    this.emptyCollections = (['cases', 'posts'] as const).filter((name) => entries[name].length === 0);
  }

  /** Where a link leads; `undefined` for a page that this locale leaves out, and for a mistake, which is reported. */
  follow(href: string, file: string, locale?: Locale): string | undefined {
    return this.isSound(href, file, `the link to "${decode(href)}"`) ? this.resolve(href, locale) : undefined;
  }

  isSound(href: string, file: string, field: string): boolean {
    if (/^\s*(javascript|vbscript|data):/i.test(href)) {
      this.content.report(file, field, 'would run code. Link to a page');
      return false;
    }
    if (!namesFolder(href)) return true;
    const { key } = this.split(href);
    const isKnown = this.keys.includes(key) || this.locales.some(({ pages }) => pages.has(key));
    if (isKnown || this.emptyCollections.some((name) => key.startsWith(`${name}/`))) return true;
    const neighbours = this.keys.filter((other) => other.startsWith(`${key.split('/')[0]}/`));
    const shortest = this.keys.map((other) => other.replace(/^pages\//, ''));
    const fix = schemeFor(href) ?? suggest(key, neighbours.length > 0 ? neighbours : shortest);
    this.content.report(file, field, `names no folder in content/. ${fix}`);
    return false;
  }

  resolve(href: string, locale: Locale | undefined): string | undefined {
    if (!namesFolder(href)) return /^\/(?!\/)/.test(href) ? this.base + href.slice(1) : href;
    const { key, suffix } = this.split(href);
    const page = locale && findPage(key, locale, this.locales);
    return page && page.path + suffix;
  }

  /** A folder in `pages/` needs only its own name. */
  private split(href: string): { key: string; suffix: string } {
    const { key, suffix } = splitAddress(href);
    return { key: !this.keys.includes(key) && this.keys.includes(`pages/${key}`) ? `pages/${key}` : key, suffix };
  }

  /** A picture by its path from the file. `alt` is given for one in the text, which must have it. */
  async picture(src: string, file: string, alt?: string): Promise<Picture | undefined> {
    const refuse = (message: string): undefined => this.content.report(file, `the picture "${decode(src)}"`, message);
    if (alt?.trim() === '') refuse(`has no alt text. Write ![what it shows](${decode(src)})`);
    if (LEAVES_THE_SITE.test(src)) return refuse('is on another site, which would see your visitors. Put a copy here');
    const found = this.content.find(posix.join(posix.dirname(file), decode(src)));
    return found ? this.content.picture(found) : refuse('is not beside this file. Check its name, capitals included');
  }
}

const namesFolder = (href: string): boolean => !LEAVES_THE_SITE.test(href) && !/^[#/]/.test(href);

function splitAddress(href: string): { key: string; suffix: string } {
  const [folder = '', suffix = ''] = href.split(/(?=[?#])(.*)/);
  return { key: decode(folder).split('/').map(toId).filter(Boolean).join('/'), suffix };
}

/** A stray % stays as it is. */
export function decode(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
