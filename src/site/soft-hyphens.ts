/** Marks where a long compound may break. Not every browser has a dictionary, and then breaks it without a hyphen. */
import { createRequire } from 'node:module';
import { Parser } from 'htmlparser2';
import { edited, type Edit } from './markdown/edits.ts';

const LANGUAGES_WITH_COMPOUNDS = ['de', 'nl', 'da', 'sv', 'nb', 'nn', 'no', 'fi', 'hu'];

/** Shorter words fit a line on any phone. Headings are large, and lists and menus may have narrow columns. */
const SHORTEST = { inText: 24, whereTight: 14 };
const HEADING = /^h[1-3]$/;
const TIGHT = /^(h[1-3]|li|nav)$/;
/** What people copy or scripts read stays as it is. */
const UNTOUCHED = /^(script|style|template|pre|code|form|textarea|svg)$/;
/** A word that is no part of an address. */
const WORD = /(?<![\p{L}\d@/.\u00ad])\p{L}\p{Ll}{13,}(?![\p{L}\d@/\u00ad]|\.\w)/gu;
const SHORTEST_PART = 4;

function hyphenated(word: string, language: string): string {
  const marked: string = createRequire(import.meta.url)(`hyphen/${language}`).hyphenateSync(word);
  let position = 0;
  return marked.replace(/([^\u00ad]+)\u00ad/g, (withMark, syllable: string) => {
    position += syllable.length;
    return position >= SHORTEST_PART && word.length - position >= SHORTEST_PART ? withMark : syllable;
  });
}

export function withSoftHyphens(html: string, languageCode: string): string {
  const { language } = new Intl.Locale(languageCode);
  if (!LANGUAGES_WITH_COMPOUNDS.includes(language)) return html;
  const open: string[] = [];
  const edits: Edit[] = [];
  const parser: Parser = new Parser({
    onopentagname: (name) => void open.push(name),
    onclosetag: () => void open.pop(),
    ontext(text) {
      if (open.some((name) => UNTOUCHED.test(name))) return;
      const shortest = open.some((name) => TIGHT.test(name)) ? SHORTEST.whereTight : SHORTEST.inText;
      const isHeading = open.some((name) => HEADING.test(name));
      for (const { 0: written, index } of text.matchAll(/\S{14,}/g)) {
        const marked = written.replace(WORD, (word) => (word.length < shortest ? word : hyphenated(word, language)));
        if (marked === written) continue;
        // In a heading, a word that fits the next line moves there whole.
        const start = parser.startIndex + index;
        edits.push([start, start + written.length, isHeading ? `<span class="word">${marked}</span>` : marked]);
      }
    },
  });
  parser.end(html);
  return edited(html, edits);
}
