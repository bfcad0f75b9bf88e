import { loadSite } from './load.ts';
import type { Site } from './types.ts';

/** The site that is being built, loaded once for all routes. */
export const site: Site = await loadSite();
