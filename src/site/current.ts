import { currentSite } from 'virtual:vorlage/site';
import type { Site } from './types.ts';

/** The site that is being built, as the integration has loaded it. */
export const site: Site = currentSite();
