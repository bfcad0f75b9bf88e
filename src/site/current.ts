import type { Site } from './types.ts';

/** The site that is being built. The integration loads it, and hands it to the routes' own copy of these modules. */
export const site: Site = Reflect.get(globalThis, Symbol.for('vorlage.site'));
