/** Changes a post's links, pictures and HTML in place. All else stays as its author wrote it. */
import { escapeUTF8 } from 'entities';
import { raw } from 'hast-util-raw';
import { toMdast } from 'hast-util-to-mdast';
import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import type { Definition } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { visit } from 'unist-util-visit';
import { parseMarkdown } from '../site/markdown/parse.ts';
import { edited, spanOf, treeOf, type Edit, type Notes } from './notes.ts';
import { linkTo } from './templates.ts';

export interface Image {
  src: string;
  alt?: string | null;
  title?: string | null;
}

/** Each gives what takes the old one's place, if anything does, and the mark of any note. */
export interface Targets {
  notes: Notes;
  link(address: string): { address?: string; mark?: string };
  picture(image: Image): Promise<{ image?: Image; mark?: string }>;
}

/** Elements that are of no use without what a text may not hold. */
const WHOLE =
  /^(audio|button|canvas|embed|form|iframe|input|link|math|meta|noscript|object|script|select|style|svg|template|textarea|video)$/;
const BLOCKS = /^(article|center|fieldset|footer|header|hgroup|main|nav)$/;
const STYLING = /^(acronym|bdi|big|col|colgroup|font|label|nobr|picture|source)$/;

const mayStand = (tag: string): boolean => parseMarkdown(`<div><${tag}></${tag}></div>`).flaws.length === 0;

const destination = (address: string, title?: string | null): string =>
  `(${/[\s()]/.test(address) ? `<${address}>` : address}${title ? ` "${title.replace(/["\\]/g, '\\$&')}"` : ''})`;

const asMarkdown = ({ src, alt, title }: Image): string =>
  `![${(alt ?? '').replace(/\s+/g, ' ').replace(/[[\]\\<*_`]/g, '\\$&')}]${destination(src, title)}`;

function asTag(name: string, attributes: object): string {
  const given = Object.entries(attributes).filter(([, value]) => typeof value === 'string');
  return `<${[name, ...given.map(([key, value]) => `${key}="${escapeUTF8(value.replace(/\s+/g, ' '))}"`)].join(' ')}>`;
}

interface Element {
  name: string;
  attributes: Record<string, string>;
  open: [start: number, end: number];
  close?: [start: number, end: number];
}

function elementsIn(html: string): Element[] {
  const [all, stack]: [Element[], Element[]] = [[], []];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes, isImplied) {
        const element: Element = { name, attributes, open: [parser.startIndex, parser.endIndex + 1] };
        stack.push(element);
        if (!isImplied) all.push(element);
      },
      onclosetag(_name, isImplied) {
        const element = stack.pop();
        if (element && !isImplied)
          element.close = [html.lastIndexOf('</', parser.endIndex), html.indexOf('>', parser.endIndex) + 1];
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return all;
}

/** `html` is `text` with all that is not HTML blanked out. */
async function htmlEdits(text: string, html: string, { notes, link, picture }: Targets): Promise<Edit[]> {
  const edits: Edit[] = [];
  let skipTo = 0;
  for (const { name, attributes, open, close } of elementsIn(html)) {
    if (open[0] < skipTo) continue;
    const retag = (opening: string, closing = ''): number =>
      edits.push([...open, opening], ...(close ? [[...close, closing] as Edit] : []));
    const tag = text.slice(...open);
    const { src = '', alt, title, href, style = '' } = attributes;

    if (WHOLE.test(name) || 'hidden' in attributes || /display:\s*none/.test(style)) {
      skipTo = (close ?? open)[1];
      const source = text.slice(open[0], skipTo);
      const address = /^(iframe|video|audio)$/.test(name) && /\ssrc=["'](?:https?:)?(\/\/[^"']+)/.exec(source)?.[1];
      const substitute = address ? linkTo(`https:${address.replaceAll('&amp;', '&')}`, title || undefined) : '';
      edits.push([open[0], skipTo, substitute + notes.add('HTML that a post may not hold', source)]);
    } else if (name === 'img') {
      const { image, mark = '' } = await picture({ src: attributes['data-src'] ?? src, alt, title });
      retag((image ? asTag(name, image) : '') + mark);
    } else if (BLOCKS.test(name)) {
      retag('<div>', '</div>');
    } else if (STYLING.test(name)) {
      retag('');
    } else if (!mayStand(name)) {
      // On its own, `<your name>` is a placeholder in a sentence.
      retag(close || tag.endsWith('/>') ? notes.add('HTML that a post may not hold', tag) : `&lt;${tag.slice(1)}`);
    } else {
      const { address, mark = '' } = name === 'a' && href !== undefined ? link(href) : {};
      // The old site's classes could mean something else here.
      const kept = Object.entries(attributes).filter(([key]) => !/^(on|data-|class$|style$|markdown$)/.test(key));
      const handler = Object.keys(attributes).some((key) => key.startsWith('on'))
        ? notes.add('an event handler', tag)
        : '';
      const isSame = address === href && kept.length === Object.keys(attributes).length;
      if (name === 'a' && href !== undefined && address === undefined) retag(mark + handler);
      else if (!isSame)
        edits.push([...open, asTag(name, { ...Object.fromEntries(kept), href: address }) + mark + handler]);
    }
  }
  return edits;
}

/** Below a line with just an `<img>`, Markdown would not be read. */
function withPlainPictures(text: string): string {
  const edits: Edit[] = [];
  visit(treeOf(text), 'html', (node) => {
    const [start, end] = spanOf(node);
    const source = text.slice(start, end);
    const elements = /^\s*<img/i.test(source) && !/<\/|<!--/.test(source) ? elementsIn(source) : [];
    if (elements.some(({ name, attributes }) => name !== 'img' || !attributes.src || 'data-src' in attributes)) return;
    for (const { open, attributes } of elements)
      edits.push([start + open[0], start + open[1], asMarkdown({ src: '', ...attributes })]);
  });
  return edited(text, edits);
}

/** A link around a picture that is gone would have nothing to show. */
const withoutEmptyLinks = (text: string, notes: Notes): string =>
  text.replace(
    /\[((?:\uFDD0\d+\uFDD1)+)\]\((\S*?)\)|<a href="([^"]*)"[^>]*>\s*((?:\uFDD0\d+\uFDD1)+)\s*<\/a>/g,
    (_link, ...parts: (string | undefined)[]) =>
      (parts[0] ?? parts[3]) + notes.add('a link with nothing left to show', parts[1] ?? parts[2]),
  );

export async function moveMarkdown(body: string, targets: Targets): Promise<string> {
  const text = withPlainPictures(body);
  const tree = treeOf(text);
  const definitions = new Map<string, Definition>();
  visit(tree, 'definition', (node) => void definitions.set(node.identifier, definitions.get(node.identifier) ?? node));

  const [edits, html]: [Edit[], Edit[]] = [[], []];
  const images: [start: number, end: number, Image][] = [];
  visit(tree, (node) => {
    const [start, end] = spanOf(node);
    if (node.type === 'html') html.push([start, end, text.slice(start, end)]);
    const { url = '', title } =
      'referenceType' in node ? (definitions.get(node.identifier) ?? {}) : 'url' in node ? node : {};
    if (node.type === 'image' || node.type === 'imageReference')
      images.push([start, end, { src: url, alt: node.alt, title }]);
    if (node.type !== 'link' && node.type !== 'linkReference') return;

    const { address, mark = '' } = targets.link(url);
    if (address === url) return;
    const closing = (address === undefined ? '' : `]${destination(address, title)}`) + mark;
    const last = node.children.at(-1);
    if (text[start] !== '[') edits.push([start, end, `${address === undefined ? '' : '['}${url}${closing}`]);
    else
      edits.push(
        [start, start + 1, address === undefined ? '' : '['],
        [text.indexOf(']', last ? spanOf(last)[1] : start), end, closing],
      );
  });
  for (const [start, end, old] of images) {
    const { image, mark = '' } = await targets.picture(old);
    edits.push([start, end, (image ? asMarkdown(image) : '') + mark]);
  }
  edits.push(...(await htmlEdits(text, edited(' '.repeat(text.length), html), targets)));
  return withoutEmptyLinks(edited(text, edits), targets.notes);
}

/** A post that was written in HTML becomes Markdown. */
export async function moveHtml(body: string, targets: Targets): Promise<string> {
  const value = withoutEmptyLinks(edited(body, await htmlEdits(body, body, targets)), targets.notes);
  return toMarkdown(toMdast(raw({ type: 'root', children: [{ type: 'raw', value }] })), {
    extensions: [gfmToMarkdown()],
    bullet: '-',
  });
}

/** Titles may hold HTML, but `Array<T>` and `a < b` are not. */
export const withoutTags = (text: string): string =>
  /<\/\w+>|<br ?\/?>/.test(text) ? DomUtils.textContent(parseDocument(text.replace(/<br ?\/?>/g, ' '))) : text;
