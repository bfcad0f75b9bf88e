/** Changes parts of a Markdown text by their positions, so that all else stays as its author wrote it. */
import { escapeUTF8 } from 'entities';
import type { Nodes, Root } from 'mdast';
import { markdownToMdast } from 'satteri';
import { visit } from 'unist-util-visit';

export type Span = [start: number, end: number];
export type Edit = [...Span, text: string];

const COMMENT_OR_CODE = /<!--[^]*?-->|<(pre|code)\b[^]*?<\/\1>/gi;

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

function codeIn(text: string): Span[] {
  const spans: Span[] = [];
  visit(treeOf(text), (node) => {
    const [start, end] = spanOf(node);
    if (node.type === 'code' || node.type === 'inlineCode') spans.push([start, end]);
    if (node.type !== 'html') return;
    for (const match of text.slice(start, end).matchAll(COMMENT_OR_CODE)) {
      spans.push([start + match.index, start + match.index + match[0].length]);
    }
  });
  return spans;
}

/** Replaces the matches that do not start within code or a comment. */
export function replaceInProse(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const code = codeIn(text);
  const edits = matches
    .filter(({ index }) => !code.some(([start, end]) => index >= start && index < end))
    .map((match): Edit => [match.index, match.index + match[0].length, replace(match)]);
  return edited(text, edits);
}

/** An opening tag, with those attributes that are text. */
export function asTag(name: string, attributes: object): string {
  const given = Object.entries(attributes).filter(([, value]) => typeof value === 'string');
  return `<${[name, ...given.map(([key, value]) => `${key}="${escapeUTF8(value.replace(/\s+/g, ' '))}"`)].join(' ')}>`;
}

export const linkTo = (address: string, text = address): string =>
  `<a href="${escapeUTF8(address)}">${escapeUTF8(text)}</a>`;
