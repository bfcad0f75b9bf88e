/** What an owner has hidden is taken out as a file is read, so that no page or generated file can repeat it. */
import { Parser } from 'htmlparser2';
import { codeIn, edited, type Edit } from './markdown/edits.ts';

const HIDING_STYLE =
  /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|(opacity|font-size)\s*:\s*0(\.0+)?[a-z%]*\s*(!|;|$))/i;
const HIDING_CLASS = /(^|\s)(hidden|invisible|d-none)(\s|$)/;

/** By the attributes of an element of HTML or SVG. */
export function isHidden(attributes: Record<string, string | undefined>): boolean {
  const { hidden, style = '', class: classes = '', display, visibility } = attributes;
  // With a class such as `md:block`, it shows on some screens.
  const isHiddenByClass = HIDING_CLASS.test(classes) && !/:|\bd-(sm|md|lg|xl)-/.test(classes);
  return (
    (hidden !== undefined && hidden !== 'until-found') ||
    HIDING_STYLE.test(style) ||
    isHiddenByClass ||
    display === 'none' ||
    visibility === 'hidden'
  );
}

/** A text without its comments and hidden elements. What it shows as Markdown code stays. */
export function withoutHidden(text: string): string {
  if (!text.includes('<')) return text;
  const blanked = codeIn(text).map(([start, end]): Edit => [start, end, ' '.repeat(end - start)]);
  const cuts: Edit[] = [];
  /** For each open element, where it starts if it is hidden. */
  const starts: (number | undefined)[] = [];
  const parser: Parser = new Parser({
    oncomment() {
      if (text.startsWith('<!--', parser.startIndex)) cuts.push([parser.startIndex, parser.endIndex + 1, '']);
    },
    onopentag: (_name, attributes) => void starts.push(isHidden(attributes) ? parser.startIndex : undefined),
    onclosetag() {
      const start = starts.pop();
      if (start !== undefined) cuts.push([start, parser.endIndex + 1, '']);
    },
  });
  parser.end(edited(text, blanked));
  return cuts.length > 0 ? edited(text, cuts).trim() : text;
}
