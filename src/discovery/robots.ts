import { absolute } from '../site/addresses.ts';
import type { Site } from '../site/types.ts';

// Search engines must be let in to see a preview's `noindex`; shut out, they would still list its addresses.
const PREVIEW = 'User-agent: Googlebot\nUser-agent: Bingbot\nAllow: /\n\nUser-agent: *\nDisallow: /\n';

export function robotsTxt(site: Site): string {
  if (site.config.preview) return PREVIEW;
  const { aiTraining } = site.config;
  // Without a setting, the site says nothing either way about training.
  const training = aiTraining === undefined ? '' : `, ai-train=${aiTraining ? 'yes' : 'no'}`;
  return `User-agent: *\nContent-Signal: search=yes, ai-input=yes${training}\nAllow: /\n\nSitemap: ${absolute(site, `${site.base}sitemap-index.xml`)}\n`;
}
