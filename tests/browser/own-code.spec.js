// A project to which its owner has added a page by hand, an analytics script, and the manual's kind of section and tool.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { writeContent } from '../support/content.js';
import { examplesIn } from '../support/examples.js';
import { startServer } from '../support/receiver.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';

const PROJECT = resolve('.cache/test-sites/own-code');

const TEAM = `---
import Base from '../layouts/Base.astro';
---
<Base>
  <div class="wrap"><h1>Our crew</h1><p>Everyone who sails with us.</p><h2>Navigators</h2><p id="own">They read the sextant.</p></div>
</Base>
<style>#own { word-spacing: 5px }</style>`;

const OWN_CODE = {
  'pages/crew.astro': TEAM,
  'sections/awards/section.ts': examplesIn('docs/sections.md', 'ts')[0],
  'sections/awards/View.astro': examplesIn('docs/sections.md', 'astro')[0],
  'agent/tools/get-services-within.ts': examplesIn('docs/tools.md', 'ts')[0],
};

test.describe.configure({ mode: 'serial' });
test.use({ expectsTrouble: true });

let server;
test.beforeAll(async () => {
  test.setTimeout(240_000);
  rmSync(PROJECT, { recursive: true, force: true });
  for (const path of ['src', 'scripts', 'astro.config.mjs', 'package.json', 'tsconfig.json'])
    cpSync(path, `${PROJECT}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${PROJECT}/node_modules`, 'junction');
  writeContent(`${PROJECT}/content`, {
    'site.yaml': (text) =>
      `${text.replace('about]', 'about, { label: Crew, link: /crew/ }]')}analytics: https://count.example/a.js\n`,
    'pages/about/en.md': (text) =>
      text.replace('title:', 'sections: [{ type: awards, items: [{ name: Best shop, year: 2026 }] }]\n$&'),
  });
  mkdirSync(`${PROJECT}/src/sections/awards`, { recursive: true });
  for (const [file, code] of Object.entries(OWN_CODE)) writeFileSync(`${PROJECT}/src/${file}`, code);
  const env = {
    ...process.env,
    CONTENT_DIR: '',
    OUT_DIR: '',
    SITE_URL: '',
    PREVIEW: '',
    PICTURE_CACHE: resolve('.cache/pictures'),
  };
  await promisify(execFile)(process.execPath, ['scripts/tasks.ts', 'build'], { cwd: PROJECT, env });
  server = await startServer({ outDir: `${PROJECT}/dist` });
});
test.afterAll(() => server?.stop());
test.beforeEach(({ context }) => context.route('https://count.example/**', (route) => route.abort('blockedbyclient')));

test('a hand-written page is a full member of the site', async ({ page, agent, request }) => {
  const fetchText = async (path) => (await request.get(server.url + path)).text();
  await page.goto(`${server.url}crew/`);
  await expect(page).toHaveTitle('Our crew · Testwerk');
  await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  await expect(page.locator('#own')).toHaveCSS('word-spacing', '5px');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Crew' })).toHaveAttribute('aria-current', 'page');

  expect(await fetchText('sitemap-0.xml')).toContain('https://testwerk.example/crew/');
  expect(await fetchText('llms.txt')).toContain(
    '- [Our crew](https://testwerk.example/crew/index.md): Everyone who sails with us.',
  );
  expect(await fetchText('crew/index.md')).toContain('## Navigators\n\nThey read the sextant.');
  const social = new URL(await page.locator('meta[property="og:image"]').getAttribute('content'));
  expect((await request.get(server.url + social.pathname.slice(1))).status()).toBe(200);
  expect((await agent.call('search_site', { query: 'sextant' })).results).toMatchObject([{ url: '/crew/' }]);
  expect(await agent.call('open_page', { url: '/crew/' })).toMatchObject({ status: 'opening' });
});

test('when an added script is blocked, only that script is missing', async ({ page, form }) => {
  await page.goto(server.url + linkTo(ANSWERS));
  await expect(form.heading).toContainText('Check and send');
  await expect(form.field('name')).toBeHidden();
});

test("an analytics script runs, but never sees a link's answers", async ({ page, context }) => {
  await context.route('https://count.example/a.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.seen = location.href' }),
  );
  await page.goto(server.url + linkTo(ANSWERS));
  expect(await page.evaluate(() => window.seen)).toBe(`${server.url}contact/`);
});

test("the manual's kind of section and its tool work as they are written", async ({ page, agent }) => {
  await page.goto(`${server.url}about/`);
  await expect(page.locator('main')).toContainText('Best shop, 2026');
  expect((await agent.call('read_page', { url: '/about/' })).text).toContain('- Best shop, 2026');
  expect((await agent.call('get_services_within', { amount: 10_000 })).services).toMatchObject([{ id: 'seo' }]);
});
