/** Where each post used to be, for redirects and for the links between posts. */
import { readFileSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import { toId } from '../site/ids.ts';
import { decode } from '../site/assembling/links.ts';
import { isTrue, listAt, FIELD_NAMES, type OldPost } from './old-posts.ts';
import { filesIn, textAt, type OldSite } from './old-site.ts';

const JEKYLL_STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title.html',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title.html',
  none: '/:categories/:title.html',
};
const DATED = /\/\d{4}\/\d\d\//;

/** Without `.html`, `/index.html` or a last slash, as hosts answer all of these spellings. */
export const plainPath = (path: string): string => decode(path).replace(/(\/index)?\.html?$|\/+$/, '');

const folderOf = ({ file }: OldPost, { root }: OldSite): string =>
  relative(root, dirname(file.replace(/[\\/]index\.[^\\/]+$/, ''))).replaceAll(sep, '/');

/** Eleventy's patterns are Liquid or Nunjucks. What a filter of the site's own makes of a value stays unknown. */
function fromLiquid(pattern: string): string {
  const signs: Record<string, string> = {
    '%Y': ':year',
    '%m': ':month',
    '%d': ':day',
    yyyy: ':year',
    MM: ':month',
    dd: ':day',
  };
  return pattern
    .replace(/\{\{\s*page\.fileSlug\s*(\|\s*slug(ify)?\s*)?\}\}/g, ':name')
    .replace(/\{\{\s*(title|slug)\s*(\|\s*slug(ify)?\s*)?\}\}/g, ':$1')
    .replace(/\{\{\s*(?:page\.)?date\s*\|\s*date\W+?['"](.*?)['"][\s)]*\}\}/g, (_code, format: string) =>
      format.replace(/%\w|[a-z]+/gi, (sign) => signs[sign] ?? ':unknown'),
    );
}

function jekyllPattern({ settings }: OldSite): string {
  const style = textAt(settings, 'collections.posts.permalink', 'permalink') ?? 'date';
  return posix.join('/', textAt(settings, 'baseurl') ?? '', JEKYLL_STYLES[style] ?? style);
}

function hugoPattern(post: OldPost, site: OldSite, language: string): string {
  const { settings, url } = site;
  const code = language.toLowerCase();
  const path = folderOf(post, site).replace(new RegExp(`^content(/${code})?(/|$)`, 'i'), '');
  const [section = ''] = path.split('/');
  const isMain =
    (textAt(settings, 'defaultContentLanguage') ?? code).toLowerCase() === code && !post.file.includes(`.${code}.`);
  const prefix = isMain && !isTrue(textAt(settings, 'defaultContentLanguageInSubdir')) ? '' : code;
  const pattern =
    textAt(settings, `permalinks.page.${section}`, `permalinks.${section}`) ?? `/${path}/:slugorfilename/`;
  const whole = posix.join(
    '/',
    url?.pathname ?? '',
    prefix,
    pattern.replace(':sections', path).replace(':section', section),
  );
  return isTrue(textAt(settings, 'uglyURLs', `uglyURLs.${section}`)) ? whole.replace(/\/?$/, '.html') : whole;
}

function eleventyPattern(post: OldPost, site: OldSite): string | undefined {
  const folderData = site.folders
    .flatMap((folder) => filesIn(folder, '*.{json,11tydata.*}'))
    .map((file) => readFileSync(file, 'utf8'))
    .find((text) => text.includes('permalink'));
  if (!folderData) return `/${folderOf(post, site).replace(/^(src|content)(\/|$)/, '')}/:name/`;
  const pattern = /permalink["']?\s*:\s*(["'`])(.*)\1/.exec(folderData)?.[2];
  return pattern && fromLiquid(pattern.replaceAll('\\', ''));
}

/** A collection's address is known only if a route has its name. */
function astroPattern(post: OldPost, site: OldSite): string | undefined {
  const [, kind, path = ''] = /^(?:src\/)?(pages|content|data)\/(.*)/.exec(folderOf(post, site)) ?? [];
  const hasRoute = kind === 'pages' || (kind && filesIn(site.root, `src/pages/${path.split('/')[0]}`).length > 0);
  return hasRoute ? `/${path}/:slugorfilename/` : undefined;
}

function patternInSettings(post: OldPost, site: OldSite, language: string): string | undefined {
  if (site.generator === 'jekyll') return jekyllPattern(site);
  if (site.generator === 'hugo') return hugoPattern(post, site, language);
  if (site.generator === 'eleventy') return eleventyPattern(post, site);
  return site.generator === 'astro' ? astroPattern(post, site) : undefined;
}

const hugoSlugOf = (title: string): string =>
  title
    .replace(/[^\p{L}\p{N}\s._+#-]/gu, '')
    .trim()
    .replace(/[\s-]+/g, '-');

/** A pattern such as `/:year/:slug/`, filled in. `undefined` if it asks for something that is not known. */
function expand(pattern: string, post: OldPost, { generator }: OldSite): string | undefined {
  const { values, stem, name, date } = post;
  const [year, month, day] = date?.split('-') ?? [];
  const ownSlug = textAt(values, 'slug');
  const title = textAt(values, 'title') ?? name;
  const fromTitle = generator === 'hugo' ? hugoSlugOf(title) : toId(title);
  const slug = ownSlug ?? (generator === 'hugo' ? fromTitle : name);
  const categories =
    textAt(values, 'categories')?.split(/\s+/) ?? ['categories', 'category'].flatMap((key) => listAt(values, key));
  const parts: Record<string, string | undefined> = {
    year,
    month,
    day,
    short_year: year?.slice(2),
    i_month: month?.replace(/^0/, ''),
    i_day: day?.replace(/^0/, ''),
    name,
    slug,
    title: generator === 'jekyll' ? slug : fromTitle,
    filename: stem,
    contentbasename: stem,
    slugorfilename: ownSlug ?? stem,
    slugorcontentbasename: ownSlug ?? stem,
    categories: categories.join('/').toLowerCase(),
    output_ext: '.html',
  };
  const path = posix.join(
    '/',
    pattern.replace(/:([a-z_]*[a-z])/g, (whole, key: string) => parts[key] ?? whole),
  );
  if (/:[a-z]|\{[{%]/.test(path)) return undefined;
  return generator === 'hugo' || generator === 'astro' ? path.toLowerCase().replaceAll(' ', '-') : path;
}

/** Hosts serve `/a.html` as `/a` too, and that is what people have linked to. */
const spellingsOf = (path: string): string[] =>
  /(?<!index)\.html$/.test(path) ? [path, `${plainPath(path)}/`] : [path.replace(/index\.html$/, '')];

export class OldAddresses {
  /** The pattern that the posts' links to each other show, where the settings give none. */
  readonly patternFromLinks?: string;
  private readonly posts: OldPost[];
  private readonly site: OldSite;
  private readonly paths = new Map<OldPost, string[]>();

  constructor(posts: OldPost[], site: OldSite, language: string, given?: string) {
    this.posts = posts;
    this.site = site;
    const usual = posts.map((post) => {
      const pattern = given ?? patternInSettings(post, site, language);
      return pattern ? expand(pattern, post, site) : undefined;
    });
    this.patternFromLinks = given || usual.some(Boolean) ? undefined : this.commonestPatternInLinks();

    for (const [index, post] of posts.entries()) {
      const own = textAt(post.values, 'url', 'permalink');
      const main = own
        ? undefined
        : (usual[index] ?? (this.patternFromLinks && expand(this.patternFromLinks, post, site)));
      const listed = FIELD_NAMES.addresses
        .flatMap((key) => listAt(post.values, key))
        .map((one) => String(one).replace(/^https?:\/\/[^/]*/, ''));
      const paths = [main, ...listed.map((one) => expand(fromLiquid(one), post, site))].flatMap((path) => path || []);
      this.paths.set(post, paths.flatMap(spellingsOf));
    }
  }

  of(post: OldPost): string[] {
    return this.paths.get(post) ?? [];
  }

  /** The path, if the address is on the old site. */
  ownPath(address: string, from?: OldPost): string | undefined {
    const host = (url?: URL): string | undefined => url?.host.replace(/^www\./, '');
    const url = URL.parse(address, new URL((from && this.of(from)[0]) ?? '/', 'https://old.invalid'));
    return url?.host && ['old.invalid', host(this.site.url)].includes(host(url)) ? url.pathname : undefined;
  }

  /** By a file's name, as `ref` and `post_url` give it. */
  named(reference: string, from: OldPost): OldPost | undefined {
    const bare = (path: string): string =>
      path.replaceAll(sep, '/').replace(/(\/index)?(\.\w\w)?\.(mdx?|markdown|html)$|\/$/, '');
    const name = bare(decode(reference));
    return (
      this.posts.find(({ file }) => bare(file) === bare(resolve(dirname(from.file), name))) ??
      this.posts.find(({ file }) => bare(file).endsWith(`/${name.replace(/^(\.*\/)+/, '')}`))
    );
  }

  /** The post that a link leads to. */
  find(address: string, from: OldPost): OldPost | undefined {
    const bare = address.replace(/[?#].*/s, '');
    const own = this.ownPath(bare, from);
    if (own && /\.(mdx?|markdown)$/.test(bare)) return this.named(bare, from);
    // Where the old domain is not known, a date and a name together are proof enough.
    const path = own ?? (!this.site.url && DATED.test(bare) ? URL.parse(bare)?.pathname : undefined);
    if (!path) return undefined;
    const plain = plainPath(path).toLowerCase();
    return (
      this.posts.find((post) => this.of(post).some((one) => plainPath(one).toLowerCase() === plain)) ??
      this.withSlug(path).find(({ date }) => date && path.includes(`/${date.slice(0, 7).replace('-', '/')}/`)) ??
      (/^(\/|\w+:)/.test(bare) ? undefined : this.named(bare, from))
    );
  }

  private withSlug(path: string): OldPost[] {
    const last = posix.basename(plainPath(path)).toLowerCase();
    return this.posts.filter(({ values, name }) => (textAt(values, 'slug') ?? name).toLowerCase() === last);
  }

  private commonestPatternInLinks(): string | undefined {
    const addresses = new Set(
      this.posts.flatMap(({ body }) => body.match(/(?<=["(}])(https?:\/)?\/[^\s"')#?]+/g) ?? []),
    );
    const patterns = [...addresses].flatMap((address) => {
      const path = this.ownPath(address) ?? (DATED.test(address) ? URL.parse(address)?.pathname : undefined) ?? '';
      return this.withSlug(path).flatMap(({ date = '' }) => {
        const [year, month, day] = date.split('-');
        const folder = `${posix.dirname(path)}/`
          .replace(`/${year}/`, '/:year/')
          .replace(`:year/${month}/`, ':year/:month/')
          .replace(`:month/${day}/`, ':month/:day/');
        return /\/\d+\//.test(folder) ? [] : posix.join(folder, path.endsWith('.html') ? ':slug.html' : ':slug/');
      });
    });
    const [commonest = []] = [...Map.groupBy(patterns, String).values()].sort((a, b) => b.length - a.length);
    return commonest.length > 1 ? commonest[0] : undefined;
  }
}
