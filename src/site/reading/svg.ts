/** An SVG as it may be published. */
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { isHidden } from '../hidden.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];

const NOTES = ['metadata', 'desc', 'title'];
/** A drawing program keeps its own data, such as layer names and paths on the author's disk, under these. */
const PROGRAM_DATA = /^data-|^(?!xml:|xlink:|xmlns:xlink$)[\w-]+:/;

/** Without comments, notes, hidden layers and the drawing program's data. */
export function withoutNotes(svg: string): string {
  const options = { xmlMode: true, decodeEntities: false };
  // A hidden shape may be one that others repeat.
  const isReused = (node: Node): boolean =>
    DomUtils.existsOne(({ attribs }) => 'id' in attribs && svg.includes(`#${attribs.id}`), [node]);

  function isDrawn(node: Node): boolean {
    if (!DomUtils.isTag(node)) return node.type === ElementType.Text || node.type === ElementType.CDATA;
    if (NOTES.includes(node.name) || PROGRAM_DATA.test(node.name)) return false;
    return !isHidden(node.attribs) || isReused(node);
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
