/** What an owner has hidden is taken out as a file is read, so that no page or generated file can repeat it. */
import { Parser } from 'htmlparser2';
import { codeIn, edited, type Edit } from './markdown/edits.ts';

export const HIDING_STYLE =
  /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|(opacity|font-size)\s*:\s*0(\.0+)?[a-z%]*\s*(!|;|$))/i;
const HIDING_CLASS = /(^|\s)(hidden|invisible|d-none)(\s|$)/;

/** With one such as `md:block`, a hidden element shows on some screens. */
const SHOWING_CLASS = /(:|\bd-(sm|md|lg|xl)-)(block|flex|grid|inline|table|visible)/;

/** By the attributes of an element of HTML or SVG. */
export function isHidden(attributes: Record<string, string | undefined>): boolean {
  const { hidden, style = '', class: classes = '', display, visibility = '', opacity } = attributes;
  const isHiddenByClass = HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes);
  return (
    (hidden !== undefined && hidden !== 'until-found') ||
    HIDING_STYLE.test(style) ||
    isHiddenByClass ||
    display === 'none' ||
    /^(hidden|collapse)$/.test(visibility) ||
    opacity === '0'
  );
}

/** A text without its comments and hidden elements. What it shows as Markdown code stays, and so does a tag that is never closed. */
export function withoutHidden(text: string): string {
  if (!text.includes('<')) return text;
  const blanked = codeIn(text).map(([start, end]): Edit => [start, end, ' '.repeat(end - start)]);
  const cuts: Edit[] = [];
  /** For each open element, where it starts if it is hidden. */
  const starts: (number | undefined)[] = [];
  const parser: Parser = new Parser({
    oncomment() {
      if (/^<!--[^]*-->$/.test(text.slice(parser.startIndex, parser.endIndex + 1)))
        cuts.push([parser.startIndex, parser.endIndex + 1, '']);
    },
    onopentag: (_name, attributes) => void starts.push(isHidden(attributes) ? parser.startIndex : undefined),
    onclosetag(name) {
      const start = starts.pop();
      const isClosed = text.slice(parser.startIndex).toLowerCase().startsWith(`</${name}`);
      // In a widget's code, a hidden element is the one that its script fills.
      if (start !== undefined && isClosed && !text.includes('<script')) cuts.push([start, parser.endIndex + 1, '']);
    },
  });
  parser.end(edited(text, blanked));
  return cuts.length > 0 ? edited(text, cuts).trim() : text;
}
