/** Fits a rendered page into the editor's addresses. */
import { DomUtils, parseDocument } from 'htmlparser2';

export interface Addresses {
  /** The site's own path. */
  base: string;
  /** Where the previews of its pages are, and those of its pictures and fonts. */
  pages: string;
  files: string;
}

/** Without scripts: the owner's analytics must neither count a preview nor get into the editor. */
export function asPreview(
  html: string,
  css: string,
  pagePaths: Set<string>,
  { base, pages, files }: Addresses,
): string {
  const document = parseDocument(html);
  const isDropped = ({ name, attribs }: { name: string; attribs: Record<string, string> }): boolean =>
    name === 'script' || 'http-equiv' in attribs || (name === 'link' && attribs.rel !== 'preload');
  for (const element of DomUtils.findAll(isDropped, document.children)) DomUtils.removeElement(element);

  for (const { attribs } of DomUtils.getElementsByTagName('a', document)) {
    const path = attribs.href?.replace(/[?#].*/, '') ?? '';
    if (pagePaths.has(path)) attribs.href = pages + attribs.href!.slice(base.length);
  }
  return DomUtils.getOuterHTML(document, { encodeEntities: 'utf8' })
    .replace('</head>', () => `<style>${css}</style></head>`)
    .replace(/(?<=["( ])\/[^"( ]*?(?=_(pictures|astro)\/)/g, (path) => (path === base ? files : path));
}
