/** Makes one post of ours from an old one: its front matter, its text and the pictures beside it. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { stringify } from 'yaml';
import { toId } from '../site/ids.ts';
import { decode } from '../site/links.ts';
import { parseMarkdown } from '../site/markdown/parse.ts';
import { textOf } from '../site/markdown/render.ts';
import { readPicture } from '../site/picture-file.ts';
import type { OldAddresses } from './addresses.ts';
import { moveHtml, moveMarkdown, withoutTags, type Image, type Targets } from './markup.ts';
import { asComment, hasMark, withoutMarks } from './notes.ts';
import { authorsOf, dayOf, isTrue, NAMES, tagsOf, type OldPost } from './old-posts.ts';
import { findFile, textAt, type OldSite } from './old-site.ts';
import { withoutTemplates } from './templates.ts';

export interface Move {
  old: OldSite;
  addresses: OldAddresses;
  /** The new site's. */
  origin: string;
  serves(path: string): boolean;
}

export interface NewPost {
  frontMatter: Record<string, unknown>;
  /** With the marks of its notes. */
  body: string;
  /** The old file of each picture, by its new name. */
  pictures: Map<string, string>;
}

const SUMMARY_LENGTH = 160;
/** Stands for a post between the step that reads a `ref` and the one that writes links. */
const REFERENCE = /(?:^|\/)post:(.*)/s;
const CARRIED_OVER = [...Object.values(NAMES).flat(), 'slug', 'draft', 'published', 'noindex', 'layout'].map((name) =>
  name.toLowerCase(),
);

const inWords = (name: string): string =>
  name
    .replace(/[-_]+/g, ' ')
    .trim()
    .replace(/^./, (first) => first.toUpperCase());

function linkOf(given: string, post: OldPost, { old, addresses, origin, serves }: Move): ReturnType<Targets['link']> {
  const address = given.trim();
  const lost = (what: string): { mark: string } => ({ mark: post.notes.add(what, address) });
  const reference = REFERENCE.exec(address)?.[1];
  if (reference) return { address: `posts/${reference}` };
  if (hasMark(address) || /^(javascript|vbscript|data):|^$/i.test(address)) return lost('a link without an address');
  if (address.startsWith('#')) return { address };

  const suffix = /[?#].*/s.exec(address)?.[0] ?? '';
  const target = addresses.find(address, post);
  if (target) return { address: `posts/${target.id}${suffix}` };
  if (/^([a-z][a-z\d+-]*:|\/\/)/i.test(address)) return { address };
  if (/^[^/]+@[^/]+$/.test(address)) return { address: `mailto:${address}` };
  if (/^www\.|^[\w.-]+\.(com|org|net|gov|edu|io|de)(\/|$)/.test(address)) return { address: `https://${address}` };

  const path = addresses.ownPath(address, post) ?? '';
  if (serves(decode(path))) return { address: path + suffix };
  // While the old site is still there, it has the page.
  const elsewhere = old.url && old.url.origin !== origin ? old.url.origin + path + suffix : undefined;
  return { address: elsewhere, ...lost('a link to a page or file that was not imported') };
}

/** Finds the picture, and gives it a name beside the post. Otherwise it says what is wrong. */
async function place(
  src: string,
  post: OldPost,
  folder: string,
  pictures: NewPost['pictures'],
  move: Move,
): Promise<{ name: string } | string> {
  const isAddress = /^(\w+:|\/\/)/.test(src);
  const path = isAddress ? move.addresses.ownPath(src) : src.replace(/[?#].*/s, '');
  const file = path && findFile(move.old, post.file, decode(path));
  if (!file) return isAddress ? 'a picture on another site' : 'a picture that was not found';
  if (!(await readPicture(file).catch(() => undefined))) return 'a picture that cannot be read';

  // `picture.*` would become the cover.
  const stem = (toId(parse(file).name).slice(0, 80) || 'image').replace(/^picture$/, 'picture-1');
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ''}${extname(file).toLowerCase()}`;
    const holder = pictures.get(name) ?? join(folder, name);
    if (existsSync(holder) && !readFileSync(holder).equals(readFileSync(file))) continue;
    pictures.set(name, file);
    return { name };
  }
}

function openingOf(markdown: string): string {
  const blocks = parseMarkdown(withoutMarks(markdown)).tree.children;
  const paragraphs = blocks.filter((block) => block.type === 'element' && block.tagName === 'p');
  const text = (paragraphs.length > 0 ? paragraphs : blocks).map(textOf).join(' ').replace(/\s+/g, ' ').trim();
  if (text.length <= SUMMARY_LENGTH) return text;
  const start = text.slice(0, SUMMARY_LENGTH).toWellFormed();
  return /^.{40,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/\W* \S*$/, '')} …`;
}

export async function movePost(post: OldPost, folder: string, move: Move): Promise<NewPost> {
  const { values, notes, file } = post;
  const pictures: NewPost['pictures'] = new Map();
  const template = {
    values,
    notes,
    hasLiquid: !['hugo', 'astro'].includes(move.old.generator ?? ''),
    isMdx: file.endsWith('.mdx'),
    refer(name: string): string | undefined {
      const target = move.addresses.named(name, post);
      return target && `post:${target.id}`;
    },
  };
  const targets: Targets = {
    notes,
    link: (address) => linkOf(address, post, move),
    async picture({ src, alt, title }: Image) {
      const placed = await place(src.trim(), post, folder, pictures, move);
      if (typeof placed === 'string')
        return { mark: notes.add(placed, `![${alt ?? ''}](${src}${title ? ` "${title}"` : ''})`) };
      const caption = title && withoutTags(title);
      const words = alt?.trim() || caption;
      const image = { src: placed.name, alt: words || inWords(parse(placed.name).name), title: caption || undefined };
      return {
        image,
        mark: words ? '' : notes.add('a picture without a description, so its name stands in', placed.name),
      };
    },
  };

  const heading = /^\s*# +(.+?)[ #]*\n/.exec(post.body);
  const written = textAt(values, ...NAMES.title) ?? heading?.[1];
  const text = withoutTemplates(
    heading && heading[1] === written ? post.body.slice(heading[0].length) : post.body,
    template,
  );
  const body = await (file.endsWith('.html') ? moveHtml : moveMarkdown)(text, targets);

  const plain = (value: string): string => withoutMarks(withoutTags(withoutTemplates(value, template)));
  const title = written && plain(written);
  if (!title) notes.add("no title, so the file's name stands in");
  const described = textAt(values, ...NAMES.summary);
  const summary = described && textOf(parseMarkdown(plain(described), { allowsHtml: false }).tree);
  if (!summary) notes.add('no description, so the summary is the start of the text');

  const cover = textAt(values, ...NAMES.image);
  const placed = cover && (await place(withoutTemplates(cover, template), post, folder, pictures, move));
  if (placed && typeof placed === 'string') notes.add(placed, `image: ${cover}`);
  const image = typeof placed === 'object' ? placed.name : undefined;

  const [author, tags] = [authorsOf(post, move.old), tagsOf(post, move.old)];
  const isCarriedOver = (key: string): boolean =>
    NAMES.summary.includes(key)
      ? [described, undefined].includes(textAt(values, key))
      : CARRIED_OVER.includes(key.toLowerCase());
  const others = Object.entries(values).filter(([key]) => !isCarriedOver(key));
  const rest =
    others.length > 0
      ? `\n${asComment('<!-- Also in the old front matter:', stringify(Object.fromEntries(others), { schema: 'failsafe', lineWidth: 0 }).trim())}\n`
      : '';
  return {
    frontMatter: {
      title: title || inWords(post.name),
      summary: (summary || openingOf(body) || title || inWords(post.name)).replace(/\s+/g, ' '),
      date: post.date,
      updated: dayOf(textAt(values, ...NAMES.updated)),
      author: author.length > 1 ? author : author[0],
      tags: tags.length > 0 ? tags : undefined,
      image,
      pictureAlt: image && textAt(values, ...NAMES.pictureAlt),
      noindex: isTrue(textAt(values, 'noindex')) || undefined,
    },
    body: `${rest.trimStart()}${rest && '\n'}${body.replace(/^\s*\n/, '').trimEnd()}\n`,
    pictures,
  };
}
