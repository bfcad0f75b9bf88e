import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { hosting } from '../../src/hosting/integration.ts';
import { temporaryFolders } from '../receiver/folders.js';
import { loadFixture } from '../support/content.js';

const newFolder = temporaryFolders();

async function hostFiles(changes, environment) {
  const folder = newFolder();
  await hosting(await loadFixture(changes, environment)).hooks['astro:build:done']({ dir: pathToFileURL(folder) });
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

const withDelivery = (delivery) => ({ 'site.yaml': (text) => `${text}delivery: ${JSON.stringify(delivery)}\n` });

/** Reads `_headers` as Cloudflare does: every rule that matches applies, and values of one name are joined. */
function cdnHeaders(file, path) {
  const headers = new Headers();
  for (const [pattern, ...lines] of file.split('\n\n').map((block) => block.trim().split('\n  '))) {
    if (!new RegExp(`^${pattern.split('*').map(RegExp.escape).join('.*')}$`).test(path)) continue;
    for (const line of lines) headers.append(...line.split(/: (.*)/, 2));
  }
  return Object.fromEntries(headers);
}

test('the build writes a file for each kind of host', async () => {
  expect(Object.keys(await hostFiles()).sort()).toEqual(['.htaccess', '_headers', '_receiver.json', '_redirects']);
});

test.each(['/', '/agentur/'])('_headers at %s sets each header once', async (base) => {
  const { _headers } = await hostFiles(undefined, { SITE_URL: `https://host.example${base}` });
  const page = cdnHeaders(_headers, `${base}contact/`);
  const document = (type) => ({
    ...page,
    'content-type': `${type}; charset=utf-8`,
    'access-control-allow-origin': '*',
  });

  expect(page.link).toContain(`<${base}.well-known/ai-catalog.json>; rel="ai-catalog"`);
  expect(cdnHeaders(_headers, `${base}de/llms.txt`)).toEqual(document('text/plain'));
  expect(cdnHeaders(_headers, `${base}services/seo/index.md`)).toEqual(document('text/markdown'));
  expect(cdnHeaders(_headers, `${base}.well-known/ard.json`)).toEqual(document('application/json'));
  expect(cdnHeaders(_headers, `${base}.well-known/services/seo.de.jsonld`)).toEqual(document('application/ld+json'));
  expect(cdnHeaders(_headers, `${base}_astro/a.js`)['cache-control']).toBe('public, max-age=31536000, immutable');
});

test('_headers keeps within Cloudflare’s limits', async () => {
  const lines = (await hostFiles())._headers.split('\n');
  const patterns = lines.filter((line) => line.startsWith('/'));
  expect(patterns.length).toBeLessThanOrEqual(100);
  for (const pattern of patterns) expect(pattern.split('*')).toHaveLength(2);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(2000);
});

test('no header loosens the policy, switches WebMCP off or hides the origin of a post', async () => {
  const headers = cdnHeaders((await hostFiles())._headers, '/contact/');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'$/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  expect(headers['permissions-policy']).not.toContain('tools');
  expect(headers['origin-agent-cluster']).toBeUndefined();
  expect(headers['referrer-policy']).toBe('strict-origin-when-cross-origin');
});

test.each([
  [{ type: 'receiver', url: 'https://api.testwerk.example/api/inquiries' }, 'https://api.testwerk.example'],
  [{ type: 'formspree', formId: 'abc' }, 'https://formspree.io'],
  [{ type: 'web3forms', accessKey: 'abc' }, 'https://api.web3forms.com'],
])('the policy lets the form reach %j', async (delivery, origin) => {
  const { _headers } = await hostFiles(withDelivery(delivery));
  expect(_headers).toContain(`connect-src 'self' ${origin}; form-action 'self' ${origin};`);
});

test('only a preview is kept out of search engines', async () => {
  const preview = await hostFiles(undefined, { PREVIEW: '1' });
  expect(cdnHeaders(preview._headers, '/llms.txt')['x-robots-tag']).toBe('noindex');
  expect(preview['.htaccess']).toContain('X-Robots-Tag "noindex"');
  expect(JSON.stringify(await hostFiles())).not.toContain('noindex');
});

test('_redirects is percent-encoded, and covers the closing slash', async () => {
  const { _redirects } = await hostFiles(undefined, { SITE_URL: 'https://host.example/agentur/' });
  expect(_redirects.split('\n')).toEqual([
    '/agentur/kontakt.html /agentur/contact/ 301',
    '/agentur/alte%20seite/%C3%BCber /agentur/services/seo/ 301',
    '/agentur/alte%20seite/%C3%BCber/ /agentur/services/seo/ 301',
    '',
  ]);
});

test('the public manifest names no file of this computer, and no draft', async () => {
  const manifest = (await hostFiles())['_receiver.json'];
  expect(JSON.parse(manifest).editions.map(({ language }) => language)).toEqual(['en', 'de']);
  expect(manifest).not.toMatch(/fixtures|unfinished/);
});
