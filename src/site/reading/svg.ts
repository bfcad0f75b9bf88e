/** An SVG as it may be published. */
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { HIDING_STYLE, isHidden } from '../hidden.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];

const NOTES = ['metadata', 'desc', 'title'];
/** A drawing program keeps its own data, such as layer names and paths on the author's disk, under these. */
const PROGRAM_DATA = /^data-|^(?!xml:|xlink:|xmlns:xlink$)[\w-]+:/;

/** Without comments, notes, hidden layers and the drawing program's data. */
export function withoutNotes(svg: string): string {
  const options = { xmlMode: true, decodeEntities: false };
  // A hidden shape may be one that others repeat.
  const reused: string[] = svg.match(/(?<=(href=["']|url\(["']?)#)[^"')]+/g) ?? [];
  const isReused = (node: Node): boolean =>
    DomUtils.existsOne(({ attribs }) => reused.includes(attribs.id ?? ''), [node]);
  const hidingClasses = [...svg.matchAll(/([^{}>]+)\{([^}]*)\}/g)].flatMap(([, selectors = '', style = '']) =>
    HIDING_STYLE.test(style) ? selectors.split(',').map((selector) => selector.trim().slice(1)) : [],
  );

  function isDrawn(node: Node): boolean {
    if (!DomUtils.isTag(node)) return node.type === ElementType.Text || node.type === ElementType.CDATA;
    if (NOTES.includes(node.name) || PROGRAM_DATA.test(node.name)) return false;
    const hasHidingClass = node.attribs.class?.split(/\s+/).some((name) => hidingClasses.includes(name));
    return !(isHidden(node.attribs) || hasHidingClass) || isReused(node);
  }

  function clean(node: Node): void {
    if (!DomUtils.hasChildren(node)) return;
    node.children = node.children.filter(isDrawn);
    node.children.forEach(clean);
    if (DomUtils.isTag(node))
      node.attribs = Object.fromEntries(Object.entries(node.attribs).filter(([name]) => !PROGRAM_DATA.test(name)));
  }

  const document = parseDocument(svg, options);
  clean(document);
  return DomUtils.getOuterHTML(document, options)
    .replace(/<style[^]*?<\/style>/g, (style) => style.replace(/\/\*[^]*?\*\//g, ''))
    .trim();
}
