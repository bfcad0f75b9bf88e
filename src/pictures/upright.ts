/** A photo that fills a phone's screen is cut upright, so that the phone loads only the part that it shows. */
import type { Picture, Site } from '../site/types.ts';
import { cached, type GeneratedPicture } from './cache.ts';
import { openPicture } from './source.ts';

const SHAPE = 3 / 5;
const WIDTHS = [480, 768, 1080];

export function uprightVariantsOf(site: Site, picture: Picture): (GeneratedPicture & { width: number })[] {
  const { hash, height, drawing, tone, isAnimated, file, focus: [x] = [50] } = picture;
  const cutWidth = Math.round(height * SHAPE);
  if (drawing || tone || isAnimated || /\.svg$/i.test(file) || cutWidth >= picture.width) return [];
  // As `object-position` would cut it.
  const cut = { left: Math.round(((picture.width - cutWidth) * x) / 100), top: 0, width: cutWidth, height };
  return [...new Set(WIDTHS.map((step) => Math.min(step, cutWidth)))].map((width) => ({
    width,
    // AVIF is half the size of WebP, but too slow to make for every picture.
    ...cached(site.base, `${hash}-upright-${x}-${width}.avif`, () =>
      openPicture(site, picture).extract(cut).resize(width).avif({ quality: 35, effort: 3 }).toBuffer(),
    ),
  }));
}
