import { allPages } from '../site/addresses.ts';
import { kindOf } from '../site/sections.ts';
import type { Picture, Site } from '../site/types.ts';

/** The photos that fill a phone's screen, of which upright cuts are made. */
export const backdropsOf = (site: Site): Picture[] =>
  allPages(site).flatMap(({ page }) =>
    page.sections.flatMap((section) => kindOf(section, site.kinds).backdrop?.(section, page) ?? []),
  );
