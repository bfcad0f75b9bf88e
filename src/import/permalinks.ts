/** How each generator makes a post's address. */
import { readFileSync } from 'node:fs';
import { dirname, posix, relative, sep } from 'node:path';
import { toId } from '../site/ids.ts';
import type { OldPost } from './old-posts.ts';
import { filesIn, isTrue, listAt, textAt, type OldSite } from './old-site.ts';

const JEKYLL_STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title.html',
  pretty: '/:categories/:year/:month/:day/:title/',
  ordinal: '/:categories/:year/:y_day/:title.html',
  none: '/:categories/:title.html',
};

const folderOf = ({ file }: OldPost, { root }: OldSite): string =>
  relative(root, dirname(file.replace(/[\\/]index\.[^\\/]+$/, ''))).replaceAll(sep, '/');

/** Eleventy's patterns are Liquid or Nunjucks. What a filter of the site's own makes of a value stays unknown. */
export function fromLiquid(pattern: string): string {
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
  return JEKYLL_STYLES[style] ?? style;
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

export function patternInSettings(post: OldPost, site: OldSite, language: string): string | undefined {
  if (site.generator === 'jekyll') return jekyllPattern(site);
  if (site.generator === 'hugo') return hugoPattern(post, site, language);
  if (site.generator === 'eleventy') return eleventyPattern(post, site);
  return site.generator === 'astro' ? astroPattern(post, site) : undefined;
}

type Parts = Record<string, string | undefined>;

function dateParts({ date, time = '00:00' }: OldPost): Parts {
  if (!date) return {};
  const [year = '', month, day] = date.split('-');
  const [hour, minute] = time.split(':');
  const named = (month: 'short' | 'long'): string => new Date(date).toLocaleString('en-US', { month, timeZone: 'UTC' });
  const dayOfYear = String((Date.parse(date) - Date.parse(year)) / 86_400_000 + 1);
  return {
    ...{ year, month, day, hour, minute },
    short_year: year.slice(2),
    i_month: String(Number(month)),
    i_day: String(Number(day)),
    short_month: named('short'),
    long_month: named('long'),
    monthname: named('long'),
    y_day: dayOfYear.padStart(3, '0'),
    yearday: dayOfYear,
  };
}

function jekyllParts(post: OldPost, site: OldSite): Parts {
  const { values, stem, name } = post;
  const dashed = (text: string, others: RegExp): string => text.replace(others, '-').replace(/^-|-$/g, '');
  const slugified = (text: string): string => dashed(text, /[^\p{M}\p{L}\p{Nd}]+/gu).toLowerCase();
  const slug = textAt(values, 'slug') ?? name;
  const folders = folderOf(post, site).split('/');
  const categories = new Set([
    ...folders.slice(0, Math.max(0, folders.indexOf('_posts'))),
    ...listAt(values, 'category').map(String),
    ...(textAt(values, 'categories')?.split(/\s+/) ?? listAt(values, 'categories').map(String)),
  ]);
  return {
    title: dashed(slug, /[^\p{M}\p{L}\p{Nd}._~!$&'()+,;=@]+/gu),
    slug: slugified(slug),
    name: slugified(stem),
    categories: [...categories].join('/').toLowerCase(),
    slugified_categories: [...categories].map(slugified).join('/'),
    collection: 'posts',
    output_ext: '.html',
  };
}

/** Hugo drops most signs from a path, and joins its words with dashes. */
const hugoName = (text: string): string =>
  text
    .replace(/[^\p{L}\p{M}\p{N}\s._+#~@/-]/gu, '')
    .trim()
    .replace(/\s[\s-]*|-\s+/g, '-');

function nameParts({ values, stem, name }: OldPost, { generator }: OldSite): Parts {
  const tidy = (text: string): string => (generator === 'hugo' ? hugoName(text) : text);
  const ownSlug = textAt(values, 'slug');
  const title = textAt(values, 'title') ?? name;
  const fromTitle = generator === 'hugo' ? hugoName(title) : toId(title);
  return {
    name,
    title: fromTitle,
    slug: tidy(ownSlug ?? (generator === 'hugo' ? fromTitle : name)),
    filename: tidy(stem),
    contentbasename: tidy(stem),
    slugorfilename: tidy(ownSlug ?? stem),
    slugorcontentbasename: tidy(ownSlug ?? stem),
  };
}

/** A pattern such as `/:year/:slug/`, filled in. `undefined` if it asks for something that is not known. */
export function expand(pattern: string, post: OldPost, site: OldSite): string | undefined {
  const { generator, settings } = site;
  const parts = { ...dateParts(post), ...(generator === 'jekyll' ? jekyllParts : nameParts)(post, site) };
  const filled = pattern.replace(/:([a-z_]*[a-z])/g, (whole, key: string) => parts[key] ?? whole);
  if (/:[a-z]|\{[{%]/.test(filled)) return undefined;
  const path = posix.join('/', filled);
  if (generator !== 'hugo' && generator !== 'astro') return path;
  const cased = isTrue(textAt(settings, 'disablePathToLower')) ? path : path.toLowerCase();
  const hasAccents = !isTrue(textAt(settings, 'removePathAccents'));
  return (hasAccents ? cased : cased.normalize('NFD').replace(/\p{M}/gu, '')).replaceAll(' ', '-');
}

/** Jekyll puts its `baseurl` before every address. */
export function withBase(path: string, { generator, settings }: OldSite): string {
  const base = posix.join('/', (generator === 'jekyll' && textAt(settings, 'baseurl')) || '', '/');
  return path.startsWith(base) ? path : posix.join(base, path);
}
