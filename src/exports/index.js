// `vorlage`: the Astro integration. It is imported late, once Node can read its TypeScript.
import '../strip-types.js';

export default (await import('../integration/index.ts')).vorlage;
