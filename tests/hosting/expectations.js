// What any server has to do with the built site. Ours, the Worker and Apache are held to the same list.
import { expect, test } from 'vitest';
import { contentSecurityPolicy } from '../../src/hosting/csp.ts';
import { loadFixture } from '../support/content.js';

const MORE_REDIRECTS = [
  '/a+b (1) [2] $3 & 100%.php: pages/about',
  '/index.php: pages/home',
  '/folder/: "services/seo#prices"',
  '/away: "https://elsewhere.example/grüße $1?a=1&b=ü"',
  '/files: /files/',
  '/buchen: https://cal.example/a%20b?x=a%26b',
  '/category/*: pages/about',
  '/category/seo/*: services/seo',
  '/category/kept: pages/contact',
  '/?p=123: services/seo',
  '/index.php?id=7&lang=de: pages/contact',
];

export const loadHostedSite = (base) =>
  loadFixture(
    { 'site.yaml': (text) => text + MORE_REDIRECTS.map((line) => `  ${line}\n`).join('') },
    { SITE_URL: `https://testwerk.example${base}` },
  );

/** `hosted` gives `{ site, url }` once the server runs. */
export function behavesLikeAHost(hosted) {
  const get = (path, headers) => fetch(hosted().url + path, { redirect: 'manual', headers });
  // Apache writes its escapes in lower case.
  const targetOf = ({ headers, url }) =>
    new URL(headers.get('location'), url).href.replace(/%../g, (hex) => hex.toUpperCase());

  test.each([
    ['', 'text/html'],
    ['de/', 'text/html'],
    ['?p=1234', 'text/html'],
    ['blog/llms-txt/', 'text/html'],
    ['llms.txt', 'text/plain'],
    ['de/llms.txt', 'text/plain'],
    ['about/index.md', 'text/markdown'],
    ['.well-known/agent-skills/project-inquiry/SKILL.md', 'text/markdown'],
    ['rss.xml', 'application/xml'],
    ['site.json', 'application/json'],
  ])('/%s is %s in UTF-8', async (path, type) => {
    const response = await get(path);
    expect(response.headers.get('content-type').toLowerCase()).toBe(`${type}; charset=utf-8`);
    expect(response.headers.get('cache-control')).toMatch(/^(no-cache|public, max-age=0, must-revalidate)$/);
    expect(await response.text()).toContain('Osnabrück');
  });

  test.each([
    ['.well-known/ard.json', 'application/json'],
    ['.well-known/ai-catalog.json', 'application/ai-catalog+json'],
    ['.well-known/services/seo.de.jsonld', 'application/ld+json'],
    ['manifest.webmanifest', 'application/manifest+json'],
    ['llms.txt', 'text/plain'],
  ])('any origin may read /%s', async (path, type) => {
    const { status, headers } = await get(path);
    expect([status, headers.get('content-type').split(';')[0]]).toEqual([200, type]);
    expect(headers.get('access-control-allow-origin')).toBe('*');
  });

  test.each([
    ['_astro/page.abc123.js', 'text/javascript'],
    ['_astro/page.abc123.css', 'text/css'],
    ['_astro/font.abc123.woff2', 'font/woff2'],
    ['_pictures/map.abc123.avif', 'image/avif'],
  ])('/%s is cached for a year', async (path, type) => {
    const { headers } = await get(path);
    expect(headers.get('content-type').split(';')[0]).toBe(type);
    expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  });

  test.each(['', 'contact/', 'no/such/page/'])('/%s has the policy and the discovery links', async (path) => {
    const { site } = hosted();
    const { headers } = await get(path);
    expect(headers.get('content-security-policy')).toBe(`${contentSecurityPolicy(site)}; frame-ancestors 'none'`);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('link')).toContain(`<${site.base}llms.txt>; rel="describedby"`);
    expect(headers.get('link')).toContain(`<${site.base}.well-known/ard.json>; rel="ard"`);
    for (const name of ['access-control-allow-origin', 'x-robots-tag', 'set-cookie'])
      expect(headers.get(name)).toBeNull();
  });

  test.each([
    ['kontakt.html', 'contact/'],
    ['kontakt.html?from=flyer', 'contact/?from=flyer'],
    ['alte seite/über', 'services/seo/'],
    ['alte%20seite/%c3%bcber/', 'services/seo/'],
    ['a+b (1) [2] $3 & 100%25.php', 'about/'],
    ['index.php', ''],
    ['folder', 'services/seo/#prices'],
    ['folder/', 'services/seo/#prices'],
    ['away', 'https://elsewhere.example/gr%C3%BC%C3%9Fe%20$1?a=1&b=%C3%BC'],
    ['buchen', 'https://cal.example/a%20b?x=a%26b'],
    ['category', 'about/'],
    ['category/news/page/2/', 'about/'],
    ['category/seo/x', 'services/seo/'],
    ['category/kept', 'contact/'],
    ['?p=123', 'services/seo/?p=123'],
    ['index.php?lang=de&x=1&id=7', 'contact/?lang=de&x=1&id=7'],
    ['index.php?id=7', '?id=7'],
    ['about', 'about/'],
    ['about?a=1', 'about/?a=1'],
  ])('/%s moves to %j', async (from, to) => {
    const response = await get(from);
    expect([response.status, targetOf(response)]).toEqual([301, new URL(to, hosted().url).href]);
  });

  test.each(['nothing/', 'nothing.md', '_astro/gone.js', 'kontaktxhtml', 'kontakt.html/more', 'files/'])(
    '/%s is a real 404 that nobody caches for long',
    async (path) => {
      const response = await get(path);
      expect(response.status).toBe(404);
      expect(response.headers.get('content-type').toLowerCase()).toBe('text/html; charset=utf-8');
      expect(response.headers.get('cache-control')).toBe('no-cache');
      expect(await response.text()).toContain('Missing in Osnabrück');
    },
  );

  test.each([
    ['de/leistugen/', 'Fehlt'],
    ['design/', 'Missing'],
  ])('/%s is missing in its own language', async (path, word) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([404, expect.stringContaining(word)]);
  });

  test('compresses text, and answers 304 while it is unchanged', async () => {
    const response = await get('llms-full.txt');
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect(await response.text()).toBe('Osnabrück\n'.repeat(500));

    const [etag, modified] = ['etag', 'last-modified'].map((name) => response.headers.get(name));
    const again = await get('llms-full.txt', etag ? { 'If-None-Match': etag } : { 'If-Modified-Since': modified });
    expect(again.status).toBe(304);
  });
}
