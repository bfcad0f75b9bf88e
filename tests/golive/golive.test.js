import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { append, markdown, swap } from '../support/mistakes.js';
import { writeReadyContent } from './ready.js';

// Each of these builds the site.
const SLOW = { timeout: 300_000 };

function goLive(changes, environment) {
  // Called directly, since the npm script would read the owner's .env.
  const code = "await (await import('./src/golive/golive.ts')).goLive(process.env)";
  const env = { PATH: process.env.PATH, SITE_URL: '', PREVIEW: '', ASTRO_TELEMETRY_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: join(import.meta.dirname, '../..'),
    env: { ...env, ...writeReadyContent(changes, environment) },
    encoding: 'utf8',
  });
  const [blockers, hints] = stdout.split('\n\n').map((part) => part.trim().split('\n  '));
  return { status, blockers, hints, stderr };
}

test('a German site with no blog, cases or prices is ready, and its hints stand apart', SLOW, () => {
  const { status, blockers, hints, stderr } = goLive({
    'site.yaml': swap('[en, de]', '[de]'),
    posts: null,
    cases: null,
    'services/seo/service.yaml': null,
    'services/shopware/service.yaml': null,
  });
  expect([status, blockers], stderr).toEqual([0, ['Nothing blocks the launch.']]);
  expect(hints[0]).toBe('Worth a look, but not blocking:');
});

test('links, anchors and redirects are followed through a build under a sub-path', SLOW, () => {
  const sound = [
    '#ueber-uns',
    'posts/redirects#the-map',
    'pages/contact#budget=not-sure',
    '/llms.txt',
    '/kontakt.html',
  ];
  const broken = ['/prices.pdf', 'posts/redirects#the-mop', 'https://testwerk.example/agentur/gone/'];
  const links = [...sound, 'https://other.example/gone', ...broken].map((href) => `[a](${href})`);
  const { status, blockers, stderr } = goLive(
    {
      'pages/about/en.md': markdown(`## Über uns\n\n${links.join(' ')}`),
      'site.yaml': append('  /lost: /nowhere/\n  /circle: /circle'),
    },
    { SITE_URL: 'https://testwerk.example/agentur/' },
  );
  const nowhere = "leads nowhere. Name the page's folder, such as pages/contact, or a file in public/.";
  expect(blockers, stderr).toEqual([
    '5 things block the launch:',
    `content/pages/about/en.md: the link to "/agentur/prices.pdf" ${nowhere}`,
    'content/pages/about/en.md: the link to "/agentur/blog/redirects/#the-mop" names a heading that the page does not have. Change it to "the-map".',
    `content/pages/about/en.md: the link to "https://testwerk.example/agentur/gone/" ${nowhere}`,
    `content/site.yaml: redirects./lost ${nowhere}`,
    'content/site.yaml: redirects./circle is redirected in a circle. Let the redirect end at a page.',
  ]);
  expect(status).toBe(1);
});

test('mistakes in the content block', () => {
  expect(goLive({ 'site.yaml': swap('email:', 'emial:') })).toMatchObject({
    status: 1,
    blockers: [
      '1 thing blocks the launch:',
      'content/site.yaml: contact.emial is not a known field. Change it to "email".',
    ],
  });
});
