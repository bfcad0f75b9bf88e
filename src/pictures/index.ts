import { allPages } from '../site/addresses.ts';
import { kindOf } from '../site/sections.ts';
import type { Site } from '../site/types.ts';
import type { GeneratedPicture } from './cache.ts';
import { iconsOf } from './icons.ts';
import { uprightVariantsOf, variantsOf } from './responsive.ts';
import { socialPicture } from './social.ts';

/** Every picture file of the site, each once. */
export function generatedPictures(site: Site): GeneratedPicture[] {
  const pages = allPages(site);
  const logos = [site.logo, site.logoDark].flatMap((logo) => (logo && !logo.drawing ? logo : []));
  // A page's own drawing stands in the page. Elsewhere it may be linked to.
  const shown = site.pictures.filter(
    (picture) => !picture.drawing || !pages.some(({ page }) => page.picture === picture),
  );
  const backdrops = pages.flatMap(({ page }) =>
    page.sections.flatMap((section) => kindOf(section, site.kinds).backdrop?.(section, page) ?? []),
  );
  const all = [
    ...iconsOf(site),
    ...[...logos, ...shown].flatMap((picture) => variantsOf(site, picture)),
    ...backdrops.flatMap((picture) => uprightVariantsOf(site, picture)),
    ...pages.map(({ page, locale }) => socialPicture(site, locale, page)),
  ];
  return [...new Map(all.map((picture) => [picture.path, picture])).values()];
}
