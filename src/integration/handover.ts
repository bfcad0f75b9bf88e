/**
 * Astro runs the routes from a bundle, with copies of our modules. The site holds functions, so it cannot be written
 * into that bundle. It waits here instead, and `virtual:vorlage/site` fetches it from Node's own copy of this file.
 */
import type { Site } from '../site/types.ts';

export const handover: { site?: Site; isPreview?: boolean } = {};
