/** What an import cannot carry over stays in the post, in a comment, which reaches no published file. */
import { edited, spanOf, treeOf, type Edit } from '../site/markdown/edits.ts';

export const NOTE_START = '<!-- import:';

/** A note's number, between two characters that Unicode keeps out of texts. */
const MARK = /\uFDD0(\d+)\uFDD1/g;

export const hasMark = (text: string): boolean => text.includes('\uFDD0');

/** A line that is left blank would end its paragraph or its block of HTML, so it goes too. */
export const withoutMarks = (text: string): string =>
  text.replace(/^[ \t]*(\uFDD0\d+\uFDD1[ \t]*)+\n/gm, '').replace(MARK, '');

/** A `-->` within the text would end the comment early, so it gets a space. */
export const asComment = (opening: string, text = ''): string =>
  `${opening}${text && `\n${text}\n`}`.replace(/--(?=!?>)/g, '-- ') + (text ? '-->' : ' -->');

/** A comment amid a line would change what Markdown makes of the line, so a mark holds its place until the end. */
export class Notes {
  readonly all: { what: string; source: string }[] = [];

  /** Returns the mark. A note whose mark stands nowhere goes to the top. */
  add(what: string, source = ''): string {
    const whole = source.replace(MARK, (_mark, index: string) => this.all[Number(index)]?.source ?? '');
    return `\uFDD0${this.all.push({ what, source: whole.trim() }) - 1}\uFDD1`;
  }

  /** Takes the marks out, and puts each note above the block in which its mark stood. */
  placedIn(markdown: string): string {
    const comments = this.all.map(({ what, source }) => asComment(`${NOTE_START} ${what}`, source));
    const placed = new Set<number>();
    const edits = treeOf(markdown).children.flatMap((block): Edit[] => {
      const [from, end] = spanOf(block);
      const start = markdown.lastIndexOf('\n', from - 1) + 1;
      const marks = [...markdown.slice(from, end).matchAll(MARK)].map(([, index]) => Number(index));
      for (const index of marks) placed.add(index);
      const gap = start === 0 || markdown[start - 2] === '\n' ? '' : '\n';
      return marks.length > 0 ? [[start, start, `${gap}${marks.map((index) => comments[index]).join('\n')}\n\n`]] : [];
    });
    const atTop = comments.filter((_comment, index) => !placed.has(index)).join('\n');
    const text = withoutMarks(edited(markdown, edits)).replace(/-->\n{3,}/g, '-->\n\n');
    return atTop ? `${atTop}\n\n${text}` : text;
  }
}
