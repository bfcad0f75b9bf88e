import { allPages } from '../site/addresses.ts';
import type { Site } from '../site/types.ts';
import { backdropsOf } from './backdrops.ts';
import type { GeneratedPicture } from './cache.ts';
import { fontFilesOf } from './font-files.ts';
import { iconsOf } from './icons.ts';
import { uprightVariantsOf, variantsOf } from './responsive.ts';
import { socialPicture } from './social.ts';

function listFiles(site: Site): GeneratedPicture[] {
  const pages = allPages(site);
  const logos = [site.logo, site.logoDark].flatMap((logo) => (logo && !logo.drawing ? logo : []));
  // A page's own drawing stands in the page. Elsewhere it may be linked to.
  const shown = site.pictures.filter(
    (picture) => !picture.drawing || !pages.some(({ page }) => page.picture === picture),
  );
  const all = [
    ...fontFilesOf(site),
    ...iconsOf(site),
    ...pages.map(({ page, locale }) => socialPicture(site, locale, page)),
    ...[...logos, ...shown].flatMap((picture) => variantsOf(site, picture)),
    ...backdropsOf(site).flatMap((picture) => uprightVariantsOf(site, picture)),
  ];
  return [...new Map(all.map((picture) => [picture.path, picture])).values()];
}

const lists = new WeakMap<Site, GeneratedPicture[]>();

/** Every picture and font file of the site, each once. */
export const generatedFiles = (site: Site): GeneratedPicture[] =>
  lists.get(site) ?? lists.set(site, listFiles(site)).get(site)!;
