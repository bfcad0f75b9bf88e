/** What the built pages say of themselves. */
import { glob, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Listing } from '../listings.ts';

export interface BuiltPage {
  /** From the site's root, without a leading slash. */
  path: string;
  url: string;
  title: string;
  description?: string;
  tools: Listing[];
}

function readPage(html: string, path: string, root: URL): BuiltPage | undefined {
  const document = parseDocument(html);
  const find = (tag: string, key = '', value?: string): ReturnType<typeof DomUtils.findOne> =>
    DomUtils.findOne((one) => one.name === tag && one.attribs[key]?.toLowerCase() === value, document.children);
  const tidy = (text = ''): string | undefined => text.replace(/\s+/g, ' ').trim() || undefined;
  const textOf = (element: ReturnType<typeof find>): string | undefined => tidy(DomUtils.textContent(element ?? []));

  const isHidden = /noindex|none/i.test(find('meta', 'name', 'robots')?.attribs.content ?? '');
  if (isHidden || find('meta', 'http-equiv', 'refresh')) return undefined;
  const url = root.href + path.split('/').map(encodeURIComponent).join('/');
  const tools = find('script', 'id', 'webmcp-tools');
  return {
    path,
    url,
    title: textOf(find('title')) ?? textOf(find('h1')) ?? (path || root.hostname),
    description: tidy(find('meta', 'name', 'description')?.attribs.content),
    tools: JSON.parse(tools ? DomUtils.textContent(tools) : '[]') as Listing[],
  };
}

/** By path, the home page first. Without error pages, redirects, and pages that ask not to be indexed. */
export async function builtPages(folder: string, root: URL): Promise<BuiltPage[]> {
  const pages: BuiltPage[] = [];
  for await (const file of glob('**/*.html', { cwd: folder })) {
    const path = file.replaceAll(sep, '/').replace(/(?<=^|\/)index\.html$/, '');
    if (/(^|\/)(404|500)(\.html|\/)$/.test(path)) continue;
    const page = readPage(await readFile(join(folder, file), 'utf8'), path, root);
    if (page) pages.push(page);
  }
  return pages.sort((a, b) => a.path.localeCompare(b.path));
}
