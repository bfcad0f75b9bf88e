/** Fits parsed Markdown into its page: resolves links, loads pictures, and makes ids unique within the page. */
import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';
import { withService } from '../addresses.ts';
import { toId } from '../ids.ts';
import type { LinkResolver } from '../assembling/links.ts';
import type { Body, Locale, Page } from '../types.ts';
import { parseMarkdown } from './parse.ts';
import { element, textOf } from './tree.ts';

/** Gives out ids that nothing else on the page has. */
export function pageIds(): (wanted: string) => string {
  const taken = new Set(['main', 'menu', 'search', 'theme', 'tools']);
  return (wanted) => {
    let id = wanted || 'section';
    while (taken.has(id) || /^\d/.test(id)) id = `s-${id}`;
    taken.add(id);
    return id;
  };
}

export interface Place {
  file: string;
  /** Both are absent for a text that has become no page. */
  locale?: Locale;
  page?: Page;
  links: LinkResolver;
  claimId(wanted: string): string;
}

export function hrefOf(link: string, { links, file, locale, page }: Place): string | undefined {
  const href = links.follow(link, file, locale);
  return href && locale && page ? withService(href, locale, page) : href;
}

/** A picture that stands alone and has a title gets that as its caption. */
function addCaption(paragraph: Element): void {
  const [image, other] = paragraph.children;
  if (other || image?.type !== 'element' || image.tagName !== 'img' || !image.properties.title) return;
  paragraph.tagName = 'figure';
  paragraph.children.push(element('figcaption', {}, { type: 'text', value: String(image.properties.title) }));
  delete image.properties.title;
}

/** Gives headings and footnotes their ids, translates the footnotes' labels, adds captions and draws task boxes. */
function finishElements(tree: Root, { locale, claimId }: Place): void {
  // A footnote and the links to it must get the same new id.
  const noteIds = new Map<string, string>();
  function noteId(id: string): string {
    if (!noteIds.has(id)) noteIds.set(id, claimId(id.replace('user-content-', '')));
    return noteIds.get(id)!;
  }

  visit(tree, 'element', (node, index = 0, parent) => {
    const { tagName, properties } = node;
    const [id, href] = [String(properties.id), String(properties.href)];
    if (id.startsWith('user-content-fn')) properties.id = noteId(id);
    if (href.startsWith('#user-content-fn')) properties.href = `#${noteId(href.slice(1))}`;
    if ('dataFootnoteBackref' in properties) properties.ariaLabel = locale?.text.headings.backToText;
    if (id === 'footnote-label') {
      node.children = [{ type: 'text', value: locale?.text.headings.footnotes ?? '' }];
      delete properties.id;
    } else if (/^h\d$/.test(tagName)) {
      // The page has its one main heading already.
      node.tagName = tagName === 'h1' ? 'h2' : tagName;
      properties.id ??= claimId(toId(textOf(node)));
    }
    if (tagName === 'p') addCaption(node);
    if (tagName === 'input' && parent) parent.children[index] = { type: 'text', value: properties.checked ? '☑' : '☐' };
  });
}

export async function resolveBody(body: Body, place: Place): Promise<void> {
  const { file, links } = place;
  const { tree, flaws } = parseMarkdown(body.markdown, { allowsHtml: !body.isShort });
  for (const { line, what, message } of flaws) {
    // In `pages/`, `{{ name }}` is a placeholder, and `checkPlaceholders` reports the unknown ones.
    if (file.startsWith('pages/') && /^\{\{[\w ]*\}\}$/.test(what)) continue;
    links.content.report(file, body.line ? `line ${body.line + line - 1}: ${what}` : what, message);
  }

  const images: Element['properties'][] = [];
  visit(tree, 'element', (node, index = 0, parent) => {
    const { tagName, properties } = node;
    if (tagName === 'img') images.push(properties);
    if (tagName !== 'a' || properties.href === undefined) return undefined;
    properties.href = hrefOf(String(properties.href), place);
    if (properties.href !== undefined || !parent) return undefined;
    // The link has no target in this language, so only its text stays. The visit goes on at that text.
    parent.children.splice(index, 1, ...node.children);
    return index;
  });
  for (const { src, alt } of images) {
    const picture = await links.picture(String(src ?? ''), file, String(alt ?? ''));
    if (picture) body.pictures[String(src)] = picture;
  }
  finishElements(tree, place);
  body.tree = tree;
}
