/** Changes parts of a Markdown text by their positions, so that all else stays as its author wrote it. */
import type { Nodes, Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import { visit } from 'unist-util-visit';

export type Span = [start: number, end: number];
export type Edit = [...Span, text: string];

export const treeOf = (markdown: string): Root =>
  markdownToMdast(markdown, { features: { gfm: true, frontmatter: false } }) as Root;

export const spanOf = ({ position }: Nodes): Span => [position?.start.offset ?? 0, position?.end.offset ?? 0];

/** An edit within another is passed over. */
export function edited(text: string, edits: Edit[]): string {
  let result = '';
  let done = 0;
  for (const [start, end, replacement] of edits.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < done) continue;
    result += text.slice(done, start) + replacement;
    done = end;
  }
  return result + text.slice(done);
}

/** Where the nodes of these types stand. */
export function spansOf(markdown: string, ...types: Nodes['type'][]): Span[] {
  const spans: Span[] = [];
  visit(treeOf(markdown), (node) => void (types.includes(node.type) && spans.push(spanOf(node))));
  return spans;
}

export const codeIn = (markdown: string): Span[] => spansOf(markdown, 'code', 'inlineCode');
