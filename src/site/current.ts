import { currentSite } from 'virtual:vorlage/site';
import type { Site } from './types.ts';

/** The site that is being built, as the integration has loaded it. */
export let site: Site = currentSite();

/** The editor's preview draws one site after another. */
export function showSite(next: Site): void {
  site = next;
}
