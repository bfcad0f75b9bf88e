import { wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOOKS } from '../../src/site/brand/looks.ts';
import { paletteOf, paletteOn } from '../../src/site/brand/palette.ts';

const anyColour = fc.oneof(
  fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`),
  fc.constantFrom('#ffffff', '#000000', '#ffff00', '#0000ff', '#777777', '#757575', '#ebe6da', '#211f1b'),
);
const anyBrand = fc.record({
  look: fc.constantFrom(...Object.keys(LOOKS)),
  accent: anyColour,
  background: fc.option(anyColour, { nil: undefined }),
});

test('any colours give text of at least 4.5:1, in each theme and on each band', async () => {
  const isReadable = (brand, second) => {
    const bands = [brand.accent, second].map((colour) => paletteOn(colour, brand));
    expect(bands.map(({ paper }) => paper)).toEqual([brand.accent, second]);
    const pairs = ['ink', 'muted', 'danger', 'accent-text'].flatMap((text) => [
      [text, 'paper'],
      [text, 'ground'],
    ]);
    for (const colours of [paletteOf(brand, 'light'), paletteOf(brand, 'dark'), ...bands]) {
      const faint = [...pairs, ['on-accent', 'accent']].filter(
        ([text, ground]) => wcagContrast(colours[text], colours[ground]) < 4.5,
      );
      expect(faint).toEqual([]);
    }
  };
  await fc.assert(fc.property(anyBrand, anyColour, isReadable), { seed: 1, numRuns: 600 });
});

test("fills keep the brand's colour, and only text is adjusted", () => {
  const { accent, 'accent-text': text } = paletteOf({ look: 'editorial', accent: '#ffd400' }, 'light');
  expect([accent, text === accent]).toEqual(['#ffd400', false]);
  expect(paletteOf({ look: 'editorial', accent: '#0b6e4f' }, 'light')['accent-text']).toBe('#0b6e4f');
  expect(paletteOf({ look: 'gallery', accent: '#0b6e4f', background: '#fde9e4' }, 'light').paper).toBe('#fde9e4');
});
