import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { afterAll, expect, test } from 'vitest';
import { drawable, drawText } from '../../src/pictures/lettering.ts';
import { breakLines, wordsOf } from '../../src/pictures/line-breaks.ts';
import { openCanvas } from '../../src/pictures/source.ts';
import { loadSite } from '../../src/site/load.ts';
import { writeContent } from '../support/content.js';
import { swap } from '../support/mistakes.js';

const folder = mkdtempSync(join(tmpdir(), 'lettering-'));
afterAll(() => rmSync(folder, { recursive: true }));

function siteWith(changes) {
  const CONTENT_DIR = mkdtempSync(join(folder, 'content-'));
  writeContent(CONTENT_DIR, changes);
  return loadSite({ CONTENT_DIR });
}

const site = await siteWith();

/** Each sign is one wide. */
const measured = (text) => ({ text, width: text.length });
const linesOf = (text, width, most = 6) => breakLines(wordsOf(text).map(measured), width, most, measured('…'));

test.each([
  ['A short one', 20, ['A short one']],
  ['No word is left alone in the end', 30, ['No word is left', 'alone in the end']],
  ['Shopware-Migration', 12, ['Shopware-', 'Migration']],
  ['Web- und Shopdesign', 12, ['Web- und', 'Shopdesign']],
  ['In 6–10 Wochen', 6, ['In', '6–10', 'Wochen']],
  ['網頁設計公司', 4, ['網頁設', '計公司']],
])('"%s" breaks into even lines of at most %i signs', (text, width, lines) => {
  expect(linesOf(text, width)).toEqual(lines);
});

test('a text with too many lines is cut, and says so', () => {
  expect(linesOf('one two six ten red big', 8, 2)).toEqual(['one two', 'six…']);
});

test('a picture has no empty boxes', () => {
  const titles = ['Thiết kế', 'We moved 🚀', '設計 studio', 'Two\nlines'];
  expect(titles.map((title) => drawable(title, site))).toEqual(['Thiết kế', 'We moved', '', 'Two lines']);
});

/** Where the letters stand on a canvas of 1000 × 400. */
async function inkOf(block, within = site) {
  const text = drawText({ colour: '#000', size: 80, left: 100, width: 600, middle: 200, lines: 3, ...block }, within);
  const drawn = openCanvas({ width: 1000, height: 400 }, '#fff', text).trim({ background: '#fff' });
  const { width, height, trimOffsetLeft, trimOffsetTop } = (await drawn.toBuffer({ resolveWithObject: true })).info;
  return { left: -trimOffsetLeft, right: width - trimOffsetLeft, top: -trimOffsetTop, bottom: height - trimOffsetTop };
}

test.each(['Donaudampfschifffahrtsgesellschaftskapitänin', 'Thiết kế Łódź', 'Many more words than fit '.repeat(20)])(
  'the letters of text %# fill their block, and stay within it',
  async (text) => {
    const { left, right, top, bottom } = await inkOf({ text });
    expect(left).toBeGreaterThanOrEqual(100);
    expect(right).toBeGreaterThan(450);
    expect(right).toBeLessThanOrEqual(700);
    expect(top).toBeGreaterThan(70);
    expect(bottom).toBeLessThan(330);
  },
);

test("an icon's letter stands in the middle", async () => {
  const { left, right, top, bottom } = await inkOf({ text: 'H', isCentred: true });
  expect((left + right) / 2).toBeCloseTo(400, -1);
  expect((top + bottom) / 2).toBeCloseTo(200, -1);
});

test.each([
  ['a variable WOFF', 'own.woff', { targetFormat: 'woff' }],
  ['a TTF of one weight', 'own.ttf', { targetFormat: 'sfnt', variationAxes: { wght: 600 } }],
])("an owner's font as %s gives the same letters as the look's", async (_, name, options) => {
  const text = 'Häuser bauen';
  const own = await siteWith({
    [name]: await subsetFont(readFileSync(site.fonts.headings[0].file), text, options),
    'site.yaml': swap('brand:', `brand:\n  fonts: { headings: ${name} }`),
  });
  expect(own.fonts.headings[0].file).toContain(name);
  expect(await inkOf({ text }, own)).toEqual(await inkOf({ text }));
});
