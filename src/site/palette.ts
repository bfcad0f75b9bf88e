/** The colour tokens of both themes. The accent's shades are worked out so that any accent stays readable. */
import { clampChroma, formatHex, oklch, wcagContrast } from 'culori';

const NEUTRALS = {
  light: { paper: '#f7f4ed', ground: '#ebe6da', soft: '#d3ccbb', muted: '#5d584c', ink: '#1a1814', danger: '#b3160c' },
  dark: { paper: '#151411', ground: '#211f1b', soft: '#454036', muted: '#aaa496', ink: '#f1ede4', danger: '#ff9d8f' },
};

type Theme = keyof typeof NEUTRALS;
export type Palette = Record<keyof typeof NEUTRALS.light | 'accent' | 'accent-text' | 'on-accent', string>;

const READABLE = 4.6;
// A pale accent still shows on paper by its hue; a dark one would sink into the night.
const VISIBLE = { light: 1.4, dark: 3 };

/** Darkens or lightens a colour, keeping its hue, until it stands out from the theme's ground. */
function withContrast(colour: string, theme: Theme, ratio: number): string {
  const start = oklch(colour);
  let shade = formatHex(colour) ?? NEUTRALS[theme].ink;
  for (let step = 0.01; start && wcagContrast(shade, NEUTRALS[theme].ground) < ratio; step += 0.01) {
    shade = formatHex(clampChroma({ ...start, l: start.l + (theme === 'light' ? -step : step) }, 'oklch'));
  }
  return shade;
}

export function paletteOf(brandAccent: string, theme: Theme): Palette {
  const accent = withContrast(brandAccent, theme, VISIBLE[theme]);
  return {
    ...NEUTRALS[theme],
    accent,
    'accent-text': withContrast(brandAccent, theme, READABLE),
    // One of the two always reaches 4.5:1.
    'on-accent': wcagContrast(accent, 'white') >= wcagContrast(accent, 'black') ? '#ffffff' : '#000000',
  };
}
