/** Reads the posts, under whichever names their generator gives to our fields. */
import { readFileSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { toId } from '../site/ids.ts';
import { dayOf, inTimeZone, timeOf } from './dates.ts';
import { splitFile } from './front-matter.ts';
import { inheritedValues, pathIn } from './inherited.ts';
import { Notes } from './notes.ts';
import { filesIn, listAt, textAt, valueAt, type OldSite, type Values } from './old-site.ts';
import { isDraft, privateInWordPress, whatHid } from './unpublished.ts';

export interface OldPost {
  file: string;
  /** The file's or the bundle's name, without language and extension. */
  stem: string;
  /** That, without a leading date. */
  name: string;
  /** Its folder in `content/posts/`. The file names it, so that translations meet there. */
  id: string;
  /** With those that it inherits. */
  values: Values;
  ownValues: Values;
  body: string;
  date?: string;
  time?: string;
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
  date: ['date', 'pubDate', 'publishDate', 'pubDatetime', 'published_at', 'published'],
  updated: ['lastmod', 'updated', 'updatedDate', 'modDatetime', 'last_modified_at', 'modified'],
  image: COVER_NAMES.flatMap((key) => [key, `${key}.src`, `${key}.path`, `${key}.url`, `${key}.image`]),
  pictureAlt: COVER_NAMES.flatMap((key) => [`${key}_alt`, `${key}Alt`, `${key}.alt`]),
  author: ['authors', 'author', 'params.authors', 'params.author'],
  tags: ['tags', 'tag', 'categories', 'category'],
  addresses: ['url', 'permalink', 'aliases', 'alias', 'redirect_from'],
};

const LEADING_DATE = /^\d{4}-\d\d?-\d\d?[-_ ](?=.)/;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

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

function parseFileName(file: string): { stem: string; language?: string } {
  const [, name = '', code] = /^(.*?)(?:\.([a-z]{2}(?:-[a-z]+)?))?\.\w+$/i.exec(basename(file)) ?? [];
  // `node.js.md` has no language.
  const language = code && LANGUAGES.of(code.slice(0, 2)) && code.toLowerCase();
  const whole = code && !language ? `${name}.${code}` : name;
  return { stem: whole === 'index' ? basename(dirname(file)) : whole, language: language || undefined };
}

function datePost(post: OldPost, path: string, { generator, settings }: OldSite): void {
  const timeZone = generator === 'jekyll' ? textAt(settings, 'timezone') : undefined;
  const given = FIELD_NAMES.date
    .flatMap((key) => textAt(post.values, key) ?? [])
    .map((text) => (timeZone ? inTimeZone(text, timeZone) : text))
    .filter(dayOf);
  // Hugo goes by a post's `publishDate`, whatever its `date`.
  const [published] = generator === 'hugo' ? given.filter((text) => text === textAt(post.values, 'publishDate')) : [];
  const isComing = (text: string): boolean => dayOf(text)! > new Date().toISOString();
  const written = given.some(isComing) ? (published ?? given.find(isComing)) : given[0];
  post.date = dayOf(written ?? /\d{4}[-/]\d\d?[-/]\d\d?/.exec(path)?.[0]);
  post.time = timeOf(written);
}

function readPost(file: string, folder: string, site: OldSite, privateIds: Set<string>): OldPost {
  const { head, values, body } = splitFile(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  const { stem } = parseFileName(file);
  const post: OldPost = {
    file,
    stem,
    name: stem.replace(/^_/, '').replace(LEADING_DATE, ''),
    id: '',
    values: { ...inheritedValues(file, site), ...values },
    ownValues: values ?? {},
    body,
    isDraft: false,
    notes: new Notes(),
  };
  const holdBack = (why: string, source?: string): void => {
    post.notes.add(`${why}, so the post is a draft`, source);
    post.isDraft = true;
  };

  const path = pathIn(dirname(folder), file);
  post.isDraft = isDraft(post.values, /^_?drafts$/.test(basename(folder)) ? path : pathIn(folder, file));
  const hiding = post.isDraft ? undefined : whatHid(file, post.values, site);
  if (hiding) holdBack('something that hid it on the old site', hiding);
  if (!values) holdBack('front matter that cannot be read', head);
  if (site.unreadable.length > 0) holdBack('settings that cannot be read and might hide it');
  if (privateIds.has(toId(post.name))) holdBack('a password or no publication in WordPress');

  datePost(post, path, site);
  // That is how WordPress's scheduled posts come out.
  if (!post.date && valueAt(post.values, 'date') === '') holdBack('an empty date');
  else if (!post.date) post.notes.add('no date that can be read', textAt(post.values, ...FIELD_NAMES.date));
  return post;
}

const LOOP_OVER_POSTS = /\{%-?\s*for \w+ in (site\.(posts|tags|categories)|paginator|collections)\b/;

/** An archive, a search page or the like, which lies among the posts. */
function listsPosts({ values, body, date }: OldPost): boolean {
  const layout = textAt(values, 'layout', 'type') ?? '';
  if (/^(archives?|list|search|section)$/i.test(layout) || valueAt(values, 'pagination.data') !== undefined)
    return true;
  return !date && (/^(home|index|tags|categories|terms)$/i.test(layout) || LOOP_OVER_POSTS.test(body));
}

export interface FoundPosts {
  posts: OldPost[];
  otherLanguages: number;
  unreadable: string[];
  listPages: string[];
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

  const found: FoundPosts = { posts: [], otherLanguages: files.length - wanted.length, unreadable: [], listPages: [] };
  const ids = new Set<string>();
  const privateIds = privateInWordPress(site);
  for (const { file, folder } of wanted) {
    try {
      const post = readPost(file, folder, site, privateIds);
      if (listsPosts(post)) {
        found.listPages.push(file);
        continue;
      }
      const plain =
        toId(toId(post.name).slice(0, 120)) || `post-${Buffer.from(post.name).toString('hex').slice(0, 24)}`;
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
