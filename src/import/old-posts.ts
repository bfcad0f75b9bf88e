/** Reads the posts, under whichever names their generator gives to our fields. */
import { readFileSync } from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { DomUtils, parseDocument } from 'htmlparser2';
import { toId } from '../site/ids.ts';
import { date as dateSchema } from '../site/schemas/values.ts';
import { Notes } from './notes.ts';
import { filesIn, parseValues, textAt, valueAt, type OldSite, type Values } from './old-site.ts';

export interface OldPost {
  file: string;
  /** The file's or the bundle's name, without language and extension. */
  stem: string;
  /** That, without a leading date. */
  name: string;
  /** Its folder in `content/posts/`. The file names it, so that translations meet there. */
  id: string;
  values: Values;
  body: string;
  date?: string;
  isDraft: boolean;
  notes: Notes;
}

const COVER_NAMES = [
  'image',
  'heroImage',
  'coverImage',
  'cover',
  'featured_image',
  'featuredImage',
  'images.0',
  'thumbnail',
];

/** What other generators call our fields. The first that a post has counts. */
export const FIELD_NAMES = {
  title: ['title'],
  summary: ['description', 'summary', 'excerpt', 'subtitle'],
  date: ['date', 'pubDate', 'publishDate', 'pubDatetime', 'published_at'],
  updated: ['lastmod', 'updated', 'updatedDate', 'modDatetime', 'last_modified_at', 'modified'],
  image: COVER_NAMES.flatMap((key) => [key, `${key}.src`, `${key}.path`, `${key}.url`, `${key}.image`]),
  pictureAlt: COVER_NAMES.flatMap((key) => [`${key}_alt`, `${key}Alt`, `${key}.alt`]),
  author: ['authors', 'author', 'params.authors', 'params.author'],
  tags: ['tags', 'tag', 'categories', 'category'],
  addresses: ['url', 'permalink', 'aliases', 'alias', 'redirect_from'],
};

/** YAML or TOML between fences, or a bare JSON object. */
const FRONT_MATTER = /^\s*(?:(---|\+\+\+)(\w*)[ \t]*\n(.*?)^(?:\1|\.\.\.)|(\{\s*".*?^\}))[ \t]*$\n?/ms;
const LEADING_DATE = /^\d{4}-\d\d?-\d\d?[-_ ](?=.)/;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export const isTrue = (text = ''): boolean => /^(true|yes|on)$/i.test(text);

/** The day as it is written, whatever the time and its zone. `01/02/2024` could be two days, and is none. */
export function dayOf(text = ''): string | undefined {
  const [, year, month = '', day = ''] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(text) ?? [];
  const inWords = /[a-z]{3,}\.? \d\d?,? \d{4}|\d\d? [a-z]{3,}\.?,? \d{4}/i.exec(
    text.replace(/(?<=\d)(st|nd|rd|th)/, ''),
  );
  const written = inWords && new Date(`${inWords[0]} UTC`).toJSON();
  return dateSchema.safeParse(year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : (written ?? text))
    .data;
}

export const listAt = (values: Values, path: string): unknown[] => [valueAt(values, path) ?? []].flat();

export function authorsOf({ values }: OldPost, { authors }: OldSite): string[] {
  const given = FIELD_NAMES.author.map((path) => listAt(values, path)).find((list) => list.length > 0) ?? [];
  return given.flatMap((author) => {
    const known = typeof author === 'string' ? valueAt(authors, author) : author;
    const name = textAt(known, 'full_name', 'display_name', 'name') ?? textAt([author], '0') ?? '';
    // An id such as `ada-muster`.
    return /^[a-z]+(-[a-z]+)+$/.test(name)
      ? name.replaceAll('-', ' ').replace(/\b./g, (one) => one.toUpperCase())
      : name || [];
  });
}

export function tagsOf({ values }: OldPost, { generator }: OldSite): string[] {
  const tags = FIELD_NAMES.tags.flatMap((path) => {
    const text = textAt(values, path);
    const bySpaces = generator === 'jekyll' && path.endsWith('s') && !text?.includes(',');
    return text?.split(bySpaces ? /\s+/ : ',') ?? listAt(values, path).flatMap((tag) => textAt([tag], '0') ?? []);
  });
  // In Eleventy, this tag is what makes a file a post.
  return [...new Set(tags.map((tag) => tag.trim()))].filter(
    (tag) => tag && !(generator === 'eleventy' && /^posts?$/.test(tag)),
  );
}

function isUnpublished(values: Values, path: string): boolean {
  const expiry = dayOf(textAt(values, 'expiryDate'));
  return (
    ['draft', 'private', 'headless'].some((key) => isTrue(textAt(values, key))) ||
    ['published', 'permalink'].some((key) => /^(false|no)$/i.test(textAt(values, key) ?? '')) ||
    /^(draft|private|pending|trash)/.test(textAt(values, 'status') ?? '') ||
    textAt(values, 'password') !== undefined ||
    (expiry !== undefined && expiry <= new Date().toISOString()) ||
    path.split(sep).some((part) => part !== '_posts' && /^_|^drafts$/.test(part))
  );
}

/**
 * WordPress's converter writes a private or password-protected post like any other. Their ids come from the export,
 * if that lies in the posts' folder or the one above.
 */
function privateInWordPress({ folders }: OldSite): Set<string> {
  const items = folders
    .flatMap((folder) => filesIn(folder, '{,../}*.xml'))
    .flatMap((file) =>
      DomUtils.getElementsByTagName('item', parseDocument(readFileSync(file, 'utf8'), { xmlMode: true })),
    );
  return new Set(
    items.flatMap((item) => {
      const field = (name: string): string =>
        DomUtils.textContent(DomUtils.getElementsByTagName(`wp:${name}`, item)).trim();
      const isPrivate = field('post_password') !== '' || ['private', 'pending'].includes(field('status'));
      // The converter names a post without a slug by its number.
      const name = unescape(field('post_name')) || `id-${field('post_id')}`;
      return field('post_type') === 'post' && isPrivate ? toId(name) : [];
    }),
  );
}

function parseFileName(file: string): { stem: string; language?: string } {
  const [, name = '', code] = /^(.*?)(?:\.([a-z]{2}(?:-[a-z]+)?))?\.\w+$/i.exec(basename(file)) ?? [];
  // `node.js.md` has no language.
  const language = code && LANGUAGES.of(code.slice(0, 2)) && code.toLowerCase();
  const whole = code && !language ? `${name}.${code}` : name;
  return { stem: whole === 'index' ? basename(dirname(file)) : whole, language: language || undefined };
}

function readPost(file: string, folder: string, privateIds: Set<string>): OldPost {
  const text = new TextDecoder('utf-8', { fatal: true })
    .decode(readFileSync(file))
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\uFDD0\uFDD1]/gu, '')
    .normalize();
  const match = FRONT_MATTER.exec(text);
  const [head = '', fence, format, fenced, json] = match?.index === 0 ? match : [];
  const { stem } = parseFileName(file);
  const name = stem.replace(/^_/, '').replace(LEADING_DATE, '');
  const post: OldPost = {
    file,
    stem,
    name,
    id: '',
    values: {},
    body: text.slice(head.length),
    isDraft: false,
    notes: new Notes(),
  };
  const holdBack = (why: string, source?: string): void => {
    post.notes.add(`${why}, so the post is a draft`, source);
    post.isDraft = true;
  };

  try {
    post.values = parseValues(fenced ?? json ?? '', fence === '+++' ? 'toml' : (format ?? ''));
  } catch {
    holdBack('front matter that cannot be read', head);
  }
  if (privateIds.has(toId(name))) holdBack('a password or no publication in WordPress');
  const path = relative(dirname(folder), file);
  post.isDraft ||= isUnpublished(post.values, /^_?drafts$/.test(basename(folder)) ? path : relative(folder, file));

  const dates = FIELD_NAMES.date.flatMap((key) => dayOf(textAt(post.values, key)) ?? []);
  // Hugo holds a post back until its `publishDate`, whatever its `date`.
  const coming = dates.find((day) => day > new Date().toISOString());
  post.date = coming ?? dates[0] ?? dayOf(/\d{4}[-/]\d\d?[-/]\d\d?/.exec(path.replaceAll(sep, '/'))?.[0]);
  // That is how WordPress's scheduled posts come out.
  if (!post.date && valueAt(post.values, 'date') === '') holdBack('an empty date');
  else if (!post.date) post.notes.add('no date that can be read', textAt(post.values, ...FIELD_NAMES.date));
  return post;
}

export interface FoundPosts {
  posts: OldPost[];
  otherLanguages: number;
  unreadable: string[];
}

export function readPosts(site: OldSite, language: string): FoundPosts {
  const isListPage = (file: string, folder: string): boolean =>
    /^(_index|readme|license)\./i.test(basename(file)) || relative(folder, file).startsWith('index.');
  const files = site.folders.flatMap((folder) =>
    filesIn(folder, '**/*.{md,markdown,mdown,mdx,html}')
      .filter((file) => !isListPage(file, folder))
      // Without front matter, HTML is a download or a demo.
      .filter((file) => !file.endsWith('.html') || /^\W?(---|\+\+\+)/.test(readFileSync(file, 'utf8')))
      .map((file) => ({ file, folder, language: parseFileName(file).language })),
  );
  const isWanted = (code = ''): boolean =>
    [language.toLowerCase(), language.split('-')[0]].includes(code.toLowerCase());
  // Beside `post.de.md`, `post.md` is in the old site's main language.
  const plainIsWanted =
    !files.some((one) => isWanted(one.language)) || isWanted(textAt(site.settings, 'defaultContentLanguage'));
  const wanted = files.filter((one) => (one.language ? isWanted(one.language) : plainIsWanted));

  const found: FoundPosts = { posts: [], otherLanguages: files.length - wanted.length, unreadable: [] };
  const ids = new Set<string>();
  const privateIds = privateInWordPress(site);
  for (const { file, folder } of wanted) {
    try {
      const post = readPost(file, folder, privateIds);
      const plain = toId(post.name).slice(0, 120) || `post-${Buffer.from(post.name).toString('hex').slice(0, 24)}`;
      post.id = ids.has(plain) && post.date ? `${plain}-${post.date}` : plain;
      for (let count = 2; ids.has(post.id); count++) post.id = `${plain}-${count}`;
      ids.add(post.id);
      found.posts.push(post);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
      found.unreadable.push(file);
    }
  }
  return found;
}
