/** The owner's pictures, as WebP in several widths and without their metadata. */
import type { Picture, Site } from '../site/types.ts';
import { cached, type GeneratedPicture } from './cache.ts';
import { openPicture } from './source.ts';

const WIDTHS = [160, 480, 800, 1200, 1600];

function widthsOf({ file, width }: Picture): number[] {
  return /\.svg$/i.test(file) ? WIDTHS : [...new Set(WIDTHS.map((step) => Math.min(step, width)))];
}

function variant(site: Site, picture: Picture, width: number): GeneratedPicture {
  const tint = picture.drawing ? `-${site.config.brand.accent.replace('#', '')}` : '';
  const draw = (): Promise<Buffer> => openPicture(site, picture).resize(width).webp().toBuffer();
  return cached(site.base, `${picture.hash}${tint}-${width}.webp`, draw);
}

export const variantsOf = (site: Site, picture: Picture): GeneratedPicture[] =>
  widthsOf(picture).map((width) => variant(site, picture, width));

/** The path of the largest variant. */
export const picturePath = (site: Site, picture: Picture): string =>
  variant(site, picture, Math.max(...widthsOf(picture))).path;

export function imageAttributes(site: Site, picture: Picture, sizes: string): Record<string, string | number> {
  const srcset = widthsOf(picture).map((width) => `${variant(site, picture, width).path} ${width}w`);
  return {
    src: picturePath(site, picture),
    srcset: srcset.join(', '),
    sizes,
    width: picture.width,
    height: picture.height,
  };
}
