/** Resolves what Markdown and `redirects` point to. Links name folders, so they survive a change of slug or language. */
import { posix } from 'node:path';
import { Marked, type Token, type Tokens } from 'marked';
import type { ContentFolder } from './content-folder.ts';
import type { Sources } from './editions.ts';
import { toId } from './ids.ts';
import { suggest } from './problems.ts';
import { LISTS } from './references.ts';
import type { Edition, Page, Site } from './types.ts';

const LEAVES_THE_SITE = /^([a-z][a-z0-9+.-]*:|\/\/)/i;
const HARMLESS_HTML = /^\s*(<!--.*?-->|<br\s*\/?>)\s*$/is;

export class LinkResolver {
  private readonly content: ContentFolder;
  private readonly base: string;
  private readonly keys: Set<string>;
  private readonly droppedCollections: string[];

  constructor({ content, things }: Sources, base: string) {
    const { services, cases, posts, pages } = things;
    this.content = content;
    this.base = base;
    this.keys = new Set([...LISTS, ...[...services, ...cases, ...posts, ...pages].map(({ key }) => key)]);
    this.droppedCollections = (['cases', 'posts'] as const).filter((name) => things[name].length === 0);
  }

  /** Fills in the page's links and pictures. */
  async resolveBody({ file, body }: Page, edition: Edition): Promise<void> {
    const tokens: Token[] = [];
    const marked = new Marked();
    void marked.walkTokens(marked.lexer(body.markdown), (token) => void tokens.push(token));

    for (const token of tokens) {
      if (token.type === 'link') {
        const { href } = token as Tokens.Link;
        body.links.set(href, this.resolve(href, edition, file, `the link to "${href}"`));
      } else if (token.type === 'image') {
        const image = token as Tokens.Image;
        const path = this.locatePicture(image, file);
        const picture = path && (await this.content.picture(path));
        if (picture) body.pictures.set(image.href, picture);
      } else if (token.type === 'html' && !HARMLESS_HTML.test(token.raw) && !token.raw.startsWith('</')) {
        const tag = token.raw.trim().split(/(?<=>)|\n/)[0];
        this.content.report(file, tag, 'is HTML. Write it in Markdown, or put it in `backticks` to show it as code');
      }
    }
  }

  resolveRedirects(redirects: Record<string, string>, editions: Site['editions']): Site['redirects'] {
    const taken = new Set(editions.flatMap(({ pages }) => [...pages.values()].map(({ path }) => path)));
    return Object.entries(redirects).flatMap(([old, target]) => {
      const field = `redirects.${old}`;
      const refuse = (message: string): [] => this.content.report('site.yaml', field, message) ?? [];
      const from = this.base + decode(old).slice(1);
      if (!/^\/(?!\/)[^?#*:"\\\p{Cc}]*$/u.test(decode(old))) {
        return refuse('is not a plain path. Start it with /, and leave out the domain and any ?, #, : or *');
      }
      if (taken.has(from.replace(/\/?(index\.html)?$/, '/'))) return refuse('is a page of this site. Remove it');
      const to = editions.map((edition) => this.resolve(target, edition, 'site.yaml', field)).find(Boolean);
      return to ? { from, to: encodeURI(decode(to)) } : [];
    });
  }

  private resolve(href: string, edition: Edition, file: string, field: string): string | undefined {
    if (LEAVES_THE_SITE.test(href) || href.startsWith('#')) return href;
    if (href.startsWith('/')) return this.base + href.slice(1);

    const [folder = '', suffix = ''] = href.split(/(?=[?#])(.*)/);
    const key = decode(folder).split('/').map(toId).filter(Boolean).join('/');
    const page = edition.pages.get(key) ?? (key === 'pages/privacy' ? edition.privacy : undefined);
    if (page) return page.path + suffix;
    if (this.keys.has(key) || this.droppedCollections.some((name) => key.startsWith(`${name}/`))) return undefined;
    const fix = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(href) ? 'If it is another site, start it with https://' : undefined;
    return this.content.report(file, field, `names no folder in content/. ${fix ?? suggest(key, [...this.keys])}`);
  }

  private locatePicture({ href, text }: Tokens.Image, file: string): string | undefined {
    const refuse = (message: string): undefined => this.content.report(file, `the picture "${href}"`, message);
    if (!text.trim()) refuse(`has no alt text. Write ![what it shows](${href})`);
    if (LEAVES_THE_SITE.test(href)) return refuse('is on another site, which would see your visitors. Put a copy here');

    const wanted = posix.join(posix.dirname(file), decode(href));
    const folder = posix.dirname(wanted);
    // macOS stores umlauts in file names decomposed.
    const found = this.content.list(folder).find(({ name }) => name.normalize() === posix.basename(wanted));
    return found ? `${folder}/${found.name}` : refuse('is not beside this file. Check its name, capitals included');
  }
}

function decode(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
