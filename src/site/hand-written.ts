/** Makes a page of the site out of what a hand-written `.astro` page has rendered. */
import type { Element } from 'hast';
import { EXIT, visit } from 'unist-util-visit';
import { parseHtml } from './markdown/parse.ts';
import { textOf } from './markdown/tree.ts';
import { bodyOf } from './schemas/parts.ts';
import type { Locale, Page, Site } from './types.ts';

/** Without `title` and `summary`, the page's main heading and first paragraph serve. */
export type Described = Partial<Pick<Page, 'title' | 'summary' | 'seoTitle' | 'noindex' | 'keywords' | 'updated'>> & {
  /** Pages with the same one are translations of each other. Default: the path within the language. */
  translationKey?: string;
};

export const localeAt = ({ locales }: Site, path: string): Locale =>
  locales.findLast(({ root }) => path.startsWith(root)) ?? locales[0];

export function handWrittenPage(
  { language, details, root }: Locale,
  { url, routePattern, props }: { url: URL; routePattern: string; props: Described },
  html: string,
): Page {
  const tree = parseHtml(html);
  const first = (tag: string): Element | undefined => {
    let found: Element | undefined;
    visit(tree, 'element', (node) => (node.tagName === tag && (found = node) ? EXIT : undefined));
    return found;
  };
  const [heading, paragraph] = [first('h1'), first('p')];
  const { title = heading ? textOf(heading) : details.name, seoTitle, noindex = false, keywords = [], updated } = props;
  const { summary = paragraph ? textOf(paragraph).slice(0, 200) : title } = props;
  // The twin has a main heading of its own.
  if (heading) Object.assign(heading, { tagName: 'span', children: [] });

  const path = url.pathname.replace(/\/?$/, '/');
  return {
    kind: 'page',
    // With a slash that no folder's key has.
    key: `pages//${props.translationKey ?? path.slice(root.length, -1)}`,
    language,
    path,
    file: '',
    title,
    summary,
    headline: title,
    seoTitle,
    noindex,
    keywords,
    updated,
    body: bodyOf('', { tree }),
    sections: [{ type: 'body' }],
    source: routePattern.includes('[') ? 'route' : 'file',
  };
}
