import { wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paletteOf } from '../../src/site/palette.ts';

const anyAccent = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const examples = ['#fff', '#000', '#ff0', '#00f', '#777', 'e8431a', '#EBE6DA', '#211f1b'].map((accent) => [accent]);

test.each(['light', 'dark'])('any accent gives text of at least 4.5:1 in the %s theme', (theme) => {
  const isReadable = (accent) => {
    const colours = paletteOf(accent, theme);
    const onGrounds = ['ink', 'muted', 'danger', 'accent-text'].flatMap((text) => [
      [text, 'paper'],
      [text, 'ground'],
    ]);
    for (const [text, ground] of [...onGrounds, ['on-accent', 'accent']]) {
      expect(wcagContrast(colours[text], colours[ground]), `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5);
    }
  };
  fc.assert(fc.property(anyAccent, isReadable), { seed: 1, numRuns: 2000, examples });
});

test.each(['#0b6e4f', '0B6E4F'])('%s is readable as it is, and so is kept', (accent) => {
  expect(paletteOf(accent, 'light')).toMatchObject({ accent: '#0b6e4f', 'accent-text': '#0b6e4f' });
});
