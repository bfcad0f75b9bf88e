/** Sets text as outlines of the site's heading font, which need not be installed on the machine that builds. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font, Glyph } from 'fontkit';
import { LOOKS } from '../site/brand/looks.ts';
import type { FontFile, Site } from '../site/types.ts';
import { breakLines, wordsOf } from './line-breaks.ts';

/** Text that is centred around the height `middle`, in at most so many lines. Lengths are pixels. */
export interface TextBlock {
  text: string;
  colour: string;
  size: number;
  left: number;
  middle: number;
  width: number;
  lines: number;
  /** Further space between the letters, in ems. */
  tracking?: number;
  isCentred?: boolean;
}

/** In ems. */
const LINE_HEIGHT = 1.02;
const CAPITAL_HEIGHT = 0.68;

const weightOf = ({ config }: Site): number => LOOKS[config.brand.look].headingWeight;

/** Of files for several weights, those nearest to the headings'. */
function headingFilesOf(site: Site): FontFile[] {
  const gap = ({ weights: [least, most] }: FontFile): number =>
    Math.max(0, least - weightOf(site), weightOf(site) - most);
  return site.fonts.headings.filter(({ isItalic }) => !isItalic).sort((a, b) => gap(a) - gap(b));
}

/** All that decides how text looks. */
export const letteringOf = (site: Site): unknown => [weightOf(site), headingFilesOf(site).map(({ path }) => path)];

const opened = new Map<string, Font>();

function open({ path, file }: FontFile, weight: number): Font {
  const key = `${path} ${weight}`;
  if (!opened.has(key)) {
    // Loaded late, as a build that finds its pictures in the cache never needs it.
    const font: Font = createRequire(import.meta.url)('fontkit').create(readFileSync(file));
    opened.set(key, font.variationAxes.wght ? font.getVariation({ wght: weight }) : font);
  }
  return opened.get(key)!;
}

/** The first of the files that has it. */
const fontFor = (sign: string, site: Site): Font | undefined =>
  headingFilesOf(site)
    .values()
    .map((file) => open(file, weightOf(site)))
    .find((font) => font.hasGlyphForCodePoint(sign.codePointAt(0)!));

/** Without the emoji that the font lacks. If it lacks a letter, no part of the text would be right. */
export function drawable(text: string, site: Site): string {
  const signs = [...text.replace(/[\t\n]/g, ' ')];
  const missing = signs.filter((sign) => !fontFor(sign, site));
  if (missing.some((sign) => /[\p{L}\p{N}]/u.test(sign))) return '';
  return signs
    .filter((sign) => !missing.includes(sign))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

/** The text in stretches that each come from one file. */
function runsOf(text: string, site: Site): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  for (const sign of text) {
    const [font, last] = [fontFor(sign, site), runs.at(-1)];
    if (last && last.font === font) last.text += sign;
    else if (font) runs.push({ font, text: sign });
  }
  return runs;
}

/** One line, from where its baseline starts. Lengths are ems. */
interface SetLine {
  width: number;
  glyphs: { glyph: Glyph; x: number; y: number; scale: number }[];
}

function setLine(text: string, site: Site, tracking: number): SetLine {
  const line: SetLine = { width: 0, glyphs: [] };
  for (const run of runsOf(text, site)) {
    const { glyphs, positions } = run.font.layout(run.text);
    const scale = 1 / run.font.unitsPerEm;
    for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
      line.glyphs.push({ glyph: glyphs[index]!, x: line.width + xOffset * scale, y: yOffset * scale, scale });
      if (xAdvance) line.width += xAdvance * scale + tracking;
    }
  }
  return line;
}

const outlinesOf = ({ glyphs }: SetLine): string =>
  glyphs
    .map(
      ({ glyph, x, y, scale }) => `<path transform="translate(${x} ${y}) scale(${scale})" d="${glyph.path.toSVG()}"/>`,
    )
    .join('');

/** As elements of an SVG. The letters are smaller than asked for if a word would not fit. */
export function drawText(block: TextBlock, site: Site): string {
  const text = drawable(block.text, site);
  if (!text) return '';
  const set = (line: string): SetLine => setLine(line, site, block.tracking ?? 0);
  const words = wordsOf(text).map((word) => ({ text: word, width: set(word).width }));
  const size = Math.min(block.size, block.width / Math.max(...words.map(({ width }) => width)));
  const lines = breakLines(words, block.width / size, block.lines, { text: '…', width: set('…').width }).map(set);

  const drawn = lines.map((line, index) => {
    const left = block.left + (block.isCentred ? (block.width - line.width * size) / 2 : 0);
    const baseline = block.middle + size * (CAPITAL_HEIGHT / 2 + LINE_HEIGHT * (index - (lines.length - 1) / 2));
    // A font counts heights upwards, and a picture downwards.
    return `<g fill="${block.colour}" transform="translate(${left} ${baseline}) scale(${size} ${-size})">${outlinesOf(line)}</g>`;
  });
  return drawn.join('');
}
