/** Resolves what Markdown and `redirects` point to. Links name folders, so they survive a change of slug or language. */
import { posix } from 'node:path';
import { Marked, type Token, type Tokens } from 'marked';
import type { ContentFolder } from './content-folder.ts';
import { findPage } from './editions.ts';
import { toId } from './ids.ts';
import { suggest } from './problems.ts';
import { LISTS } from './references.ts';
import { everyThing, type Things } from './things.ts';
import type { Edition, Page } from './types.ts';

const LEAVES_THE_SITE = /^([a-z][a-z0-9+.-]*:|\/\/)/i;
const HARMLESS_HTML = /^\s*(<!--.*?-->|<br\s*\/?>)\s*$/is;
/** With a space in its address, Markdown takes a link or a picture for plain text. */
const SPACED_ADDRESS = /(?:!\[[^\]]*\]\(|\[[^\]]*\]\((?=[^) ]*\/))([^)\n]* [^)\n]*)\)/g;

/** Without editions, which mistakes elsewhere can rule out, it still reports what leads nowhere. */
export class LinkResolver {
  private readonly content: ContentFolder;
  private readonly editions: Edition[];
  private readonly base: string;
  private readonly keys: string[];
  private readonly droppedCollections: string[];

  constructor(content: ContentFolder, things: Things, editions: Edition[], base: string) {
    this.content = content;
    this.editions = editions;
    this.base = base;
    this.keys = [...LISTS, ...everyThing(things).map(({ key }) => key)];
    this.droppedCollections = (['cases', 'posts'] as const).filter((name) => things[name].length === 0);
  }

  /** Fills in the page's links and pictures. */
  async resolveBody({ file, body }: Pick<Page, 'file' | 'body'>, edition?: Edition): Promise<void> {
    const tokens: Token[] = [];
    const marked = new Marked();
    void marked.walkTokens(marked.lexer(body.markdown), (token) => void tokens.push(token));

    for (const token of tokens) {
      if (token.type === 'link') {
        const { href } = token as Tokens.Link;
        const field = `the link to "${href}"`;
        if (this.isSound(href, file, field)) body.links.set(href, this.resolve(href, edition));
      } else if (token.type === 'image') {
        const image = token as Tokens.Image;
        const path = this.locatePicture(image, file);
        const picture = path && (await this.content.picture(path));
        if (picture) body.pictures.set(image.href, picture);
      } else if (token.type === 'html' && !HARMLESS_HTML.test(token.raw) && !token.raw.startsWith('</')) {
        const tag = token.raw.trim().split(/(?<=>)|\n/)[0];
        this.content.report(file, tag, 'is HTML. Write it in Markdown, or put it in `backticks` to show it as code');
      } else if (token.type === 'text' && !token.tokens) {
        for (const [, address] of token.raw.matchAll(SPACED_ADDRESS)) {
          this.content.report(file, `the address "${address}"`, `has a space. Write it like (<${address}>)`);
        }
      }
    }
  }

  isSound(href: string, file: string, field: string): boolean {
    if (!namesFolder(href)) return true;
    const { key } = splitAddress(href);
    const isKnown = this.keys.includes(key) || this.editions.some(({ pages }) => pages.has(key));
    if (isKnown || this.droppedCollections.some((name) => key.startsWith(`${name}/`))) return true;
    const neighbours = this.keys.filter((other) => other.startsWith(`${key.split('/')[0]}/`));
    const fix = schemeFor(href) ?? suggest(key, neighbours.length > 0 ? neighbours : this.keys);
    this.content.report(file, field, `names no folder in content/. ${fix}`);
    return false;
  }

  resolve(href: string, edition: Edition | undefined): string | undefined {
    if (!namesFolder(href)) return /^\/(?!\/)/.test(href) ? this.base + href.slice(1) : href;
    const { key, suffix } = splitAddress(href);
    const page = edition && findPage(key, edition, this.editions);
    return page && page.path + suffix;
  }

  private locatePicture({ href, text }: Tokens.Image, file: string): string | undefined {
    const refuse = (message: string): undefined => this.content.report(file, `the picture "${href}"`, message);
    if (!text.trim()) refuse(`has no alt text. Write ![what it shows](${href})`);
    if (LEAVES_THE_SITE.test(href)) return refuse('is on another site, which would see your visitors. Put a copy here');
    const found = this.content.find(posix.join(posix.dirname(file), decode(href)));
    return found ?? refuse('is not beside this file. Check its name, capitals included');
  }
}

const namesFolder = (href: string): boolean => !LEAVES_THE_SITE.test(href) && !/^[#/]/.test(href);

function splitAddress(href: string): { key: string; suffix: string } {
  const [folder = '', suffix = ''] = href.split(/(?=[?#])(.*)/);
  return { key: decode(folder).split('/').map(toId).filter(Boolean).join('/'), suffix };
}

function schemeFor(href: string): string | undefined {
  if (/^[^/]+@/.test(href)) return 'If it is an email address, start it with mailto:';
  return /^[\w-]+(\.[\w-]+)+(\/|$)/.test(href) ? 'If it is another site, start it with https://' : undefined;
}

/** A stray % stays as it is. */
export function decode(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
