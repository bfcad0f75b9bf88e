/** The owner's pictures, logo and colours, as drawing needs them. */
import { readFileSync } from 'node:fs';
import sharp, { type Sharp } from 'sharp';
import { paletteOf, type Palette } from '../site/brand/palette.ts';
import { AS_BROWSERS_READ } from '../site/reading/picture-file.ts';
import type { Picture, Site } from '../site/types.ts';

const palettes = new WeakMap<Site, Palette>();

/** The colours of generated pictures: the light theme's, unless the site has only the dark one. */
export function coloursOf(site: Site): Palette {
  const { brand } = site.config;
  // Every picture asks, and finding colours with enough contrast takes many tries.
  const known = palettes.get(site) ?? paletteOf(brand, brand.theme ?? 'light');
  palettes.set(site, known);
  return known;
}

/** A themed SVG in these colours, with `.paper` as the given ground. */
export function inColours(drawing: string, colours: Palette, ground: 'paper' | 'ground'): Buffer {
  const style = `svg{color:${colours.ink}}.accent{color:${colours.accent}}.soft{color:${colours.soft}}.paper{color:${colours[ground]}}`;
  return Buffer.from(drawing.replace(/<\/svg>$/, `<style>${style}</style>$&`));
}

/** Opens a picture for drawing. A themed SVG gets the site's colours. */
export function openPicture(
  site: Site,
  { file, drawing }: Picture,
  { ground = 'ground', animated = false }: { ground?: 'paper' | 'ground'; animated?: boolean } = {},
): Sharp {
  // By its bytes, as sharp would remember a path's old content.
  if (!drawing) return sharp(readFileSync(file), { ...AS_BROWSERS_READ, animated });
  return sharp(inColours(drawing, coloursOf(site), ground));
}

/** A picture of these SVG elements on a plain ground. */
export function openCanvas(
  { width, height }: { width: number; height: number },
  ground: string,
  elements: string,
): Sharp {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${ground}"/>${elements}</svg>`;
  return sharp(Buffer.from(svg)).removeAlpha();
}
