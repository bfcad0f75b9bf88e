import { allPages } from '../site/addresses.ts';
import { servedFont, USED_FEATURES } from '../site/brand/fonts.ts';
import type { Picture, Site } from '../site/types.ts';
import { cached, hashOf, type GeneratedPicture } from './cache.ts';
import { iconsOf } from './icons.ts';
import { uprightVariantsOf, variantsOf } from './responsive.ts';
import { socialPicture } from './social.ts';

/** Every picture and font file of the site, each once. */
export function generatedFiles(site: Site, backdrops: Picture[]): GeneratedPicture[] {
  const pages = allPages(site);
  const logos = [site.logo, site.logoDark].flatMap((logo) => (logo && !logo.drawing ? logo : []));
  // A page's own drawing stands in the page. Elsewhere it may be linked to.
  const shown = site.pictures.filter(
    (picture) => !picture.drawing || !pages.some(({ page }) => page.picture === picture),
  );
  const fonts = Object.values(site.fonts)
    .flat()
    .map((font) => ({
      path: site.base + font.path,
      draw: cached(site.base, `${hashOf([font.path, font.isShipped, USED_FEATURES])}.font`, () => servedFont(font))
        .draw,
    }));
  const all = [
    ...fonts,
    ...iconsOf(site),
    ...[...logos, ...shown].flatMap((picture) => variantsOf(site, picture)),
    ...backdrops.flatMap((picture) => uprightVariantsOf(site, picture)),
    ...pages.map(({ page, locale }) => socialPicture(site, locale, page)),
  ];
  return [...new Map(all.map((picture) => [picture.path, picture])).values()];
}
