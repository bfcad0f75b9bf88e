import { build } from 'astro';
import { loadSite } from '../src/site/load.ts';

export async function buildSite(): Promise<void> {
  // Mistakes in the content are reported here, as Astro would bury them in a stack trace.
  const site = await loadSite();
  await build({ logLevel: 'warn' });
  const pages = site.editions.reduce((count, edition) => count + edition.pages.size, 0);
  console.log(`Built ${pages} pages for ${site.origin}${site.base} in ${process.env.OUT_DIR || 'dist'}/`);
}
