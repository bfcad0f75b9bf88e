import { allPages } from '../site/addresses.ts';
import type { Site } from '../site/types.ts';
import type { GeneratedPicture } from './cache.ts';
import { iconsOf } from './icons.ts';
import { variantsOf } from './responsive.ts';
import { socialPicture } from './social.ts';

/** Every picture file of the site, each once. */
export function generatedPictures(site: Site): GeneratedPicture[] {
  const pages = allPages(site);
  const covers = [site.logo, ...pages.map(({ page }) => page.picture)].flatMap((one) =>
    one && !one.drawing ? one : [],
  );
  const inBodies = pages.flatMap(({ page }) => [...page.body.pictures.values()]);
  const all = [
    ...iconsOf(site),
    ...[...covers, ...inBodies].flatMap((picture) => variantsOf(site, picture)),
    ...pages.map(({ page, edition }) => socialPicture(site, edition, page)),
  ];
  return [...new Map(all.map((picture) => [picture.path, picture])).values()];
}
