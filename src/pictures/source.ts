import sharp, { type Sharp } from 'sharp';
import { paletteOf } from '../site/palette.ts';
import type { Picture, Site } from '../site/types.ts';

/** Opens a picture for drawing. A themed SVG gets the light theme's colours, with `.paper` as the given ground. */
export function openPicture(site: Site, { file, drawing }: Picture, ground: 'paper' | 'ground' = 'ground'): Sharp {
  if (!drawing) return sharp(file, { autoOrient: true });
  const colours = paletteOf(site.config.brand.accent, 'light');
  const style = `svg{color:${colours.ink}}.accent{color:${colours.accent}}.soft{color:${colours.soft}}.paper{color:${colours[ground]}}`;
  return sharp(Buffer.from(drawing.replace(/<\/svg>$/, `<style>${style}</style>$&`)));
}

/** A wide logo is taken to spell out the name. It stands alone, and is no use as an icon. */
export const isWordmark = (logo?: Picture): boolean => logo !== undefined && logo.width > 2 * logo.height;
