/** The one table of headers. Our server, `_headers` and `.htaccess` are all made from it. */
import type { Site } from '../site/types.ts';
import { contentSecurityPolicy } from './csp.ts';
import type { HeaderRule } from './manifest.ts';

/** What agents and crawlers read. Several hosts send these without a charset, which garbles umlauts. */
export const DOCUMENT_TYPES = {
  txt: 'text/plain; charset=utf-8',
  md: 'text/markdown; charset=utf-8',
  json: 'application/json; charset=utf-8',
  jsonld: 'application/ld+json; charset=utf-8',
  xml: 'application/xml; charset=utf-8',
  webmanifest: 'application/manifest+json; charset=utf-8',
};

const DISCOVERY_LINKS = {
  describedby: 'llms.txt',
  ard: '.well-known/ard.json',
  'ai-catalog': '.well-known/ai-catalog.json',
};

/** Cloudflare joins the values of all rules that match. So only rules with a type may override one another. */
export function headerRulesOf(site: Site): HeaderRule[] {
  const { base, config } = site;
  const everywhere = {
    'Content-Security-Policy': `${contentSecurityPolicy(site)}; frame-ancestors 'none'`,
    'X-Content-Type-Options': 'nosniff',
    // Under `no-referrer`, a plain form post would carry `Origin: null`.
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    // Naming `tools` here would switch WebMCP off.
    'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
    Link: Object.entries(DISCOVERY_LINKS)
      .map(([relation, path]) => `<${base}${path}>; rel="${relation}"`)
      .join(', '),
    ...(config.preview && { 'X-Robots-Tag': 'noindex' }),
  };
  return [
    { pattern: `${base}*`, headers: everywhere },
    ...['_astro', '_pictures'].map((folder) => ({
      pattern: `${base}${folder}/*`,
      headers: { 'Cache-Control': 'public, max-age=31536000, immutable' },
    })),
    ...Object.entries(DOCUMENT_TYPES).map(([extension, type]) => ({
      pattern: `${base}*.${extension}`,
      headers: { 'Content-Type': type, 'Access-Control-Allow-Origin': '*' },
    })),
    {
      pattern: base + DISCOVERY_LINKS['ai-catalog'],
      headers: { 'Content-Type': 'application/ai-catalog+json' },
    },
  ];
}
