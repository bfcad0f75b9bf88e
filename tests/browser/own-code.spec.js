// A thin project to which its owner has added a page, an analytics script, and what the manual shows of their own code.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { installWranglerIfMissing } from '../../src/commands/cloudflare/wrangler.ts';
import { workingThrough } from '../editor/backend.js';
import { contentsOf } from '../editor/live.js';
import { writeContent } from '../support/content.js';
import { examplesIn } from '../support/examples.js';
import { callJson, connect } from '../support/mcp.js';
import {
  commandOf,
  copyRelease,
  createVorlage,
  install,
  linkDependencies,
  NEUTRAL,
  ROOT,
  runIn,
} from '../support/projects.js';
import { startServer } from '../support/receiver.js';
import { ANSWERS, expect, linkTo, test } from './fixtures.js';
import { INBOX_PASSWORD, makeFirstAdmin } from './team.js';

const TEAM = `---
import Base from 'vorlage/Base.astro';
---
<Base>
  <div class="wrap"><h1>Our crew</h1><p>Everyone who sails with us.</p><h2>Navigators</h2><p id="own" class="indent-7">They read the sextant.</p></div>
</Base>
<style>#own { word-spacing: 5px }</style>`;

/** It has parameters, reads the site, imports a file from outside `src/`, and shows a picture through Astro. */
const FACTSHEET = `---
import { Image } from 'astro:assets';
import Base from 'vorlage/Base.astro';
import { site } from 'vorlage/site';
import { motto } from '../../../data/words.json';
import photo from '../../photo.jpg';

export const getStaticPaths = () => site.locales[0].services.map(({ id, name }) => ({ params: { id }, props: { name } }));
---
<Base><h1>{Astro.props.name}</h1><p>{motto} at {Astro.site.host}</p><Image src={photo} width={100} alt="" /></Base>`;
const photo = sharp({ create: { width: 400, height: 300, channels: 3, background: '#14284b' } }).jpeg();

const readTool = (name, rest, imports = '') => `import * as z from 'zod/mini';
import { siteTool } from 'vorlage/tool';
${imports}
export default siteTool({
  name: '${name}', description: 'Reads.', annotations: { readOnlyHint: true }, input: () => z.strictObject({}), ${rest}
});`;

const [calculator, header, view, awards] = examplesIn('docs/extending.md', 'astro');
const [kind, switchedOff] = examplesIn('docs/extending.md', 'ts');
const OWN_CODE = {
  'pages/crew.astro': TEAM,
  'pages/calculator.astro': calculator,
  'pages/factsheet/[id].astro': FACTSHEET,
  'pages/old.astro': "---\nreturn Astro.redirect('/crew/');\n---",
  'pages/prices.json.ts': "import { names } from '../names.ts';\nexport const GET = () => Response.json(names);",
  'names.ts':
    "import { site } from 'vorlage/site';\nexport const names = site.locales[0].services.map(({ name }) => name);",
  'photo.jpg': await photo.toBuffer(),
  '../data/words.json': '{ "motto": "Plain facts" }',
  'components/Header.astro': header,
  'sections/cta/View.astro': view,
  'sections/awards/section.ts': kind,
  'sections/awards/View.astro': awards,
  'tools/get-services-within.ts': examplesIn('docs/tools.md', 'ts')[0],
  'tools/get-contact-info.ts': switchedOff,
  'tools/_title.ts': 'export const title = () => document.title;',
  'tools/get-title.ts': readTool('get_title', 'run: () => title()', "import { title } from './_title.ts';"),
  'tools/get-motto.ts': readTool(
    'get_motto',
    'needsPage: false, run: () => ({ motto, inPage: typeof window, key: import.meta.env.CRM_KEY ?? null })',
    "import { motto } from '../../data/words.json';",
  ),
};

test.describe.configure({ mode: 'serial' });
test.use({ expectsTrouble: true });

/** The code names it, so a command with another value would compile anew. */
const SECRET = { CRM_KEY: 'hush' };

let scratch, project, deployment, server;
const run = (args, env) => runIn(project, args, { ...SECRET, ...env });

function writeOwn(file, code) {
  mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
  writeFileSync(join(project, 'src', file), code);
}

test.beforeAll(async () => {
  test.setTimeout(240_000);
  scratch = mkdtempSync(join(tmpdir(), 'own-code-'));
  project = join(scratch, 'site');
  const release = join(scratch, 'release');
  copyRelease(release);
  linkDependencies(release);
  createVorlage(release, project, '--name=Testwerk', '--url=https://testwerk.example', '--languages=en');
  writeContent(`${project}/content`, {
    'site.yaml': (text) =>
      `${text.replace('[en, de]', '[en]').replace('about]', 'about, { label: Crew, link: /crew/ }]')}analytics: https://count.example/a.js\ndelivery: { type: receiver, host: cloudflare }\n`,
    'pages/about/en.md': (text) =>
      text.replace('title:', 'sections: [{ type: awards, items: [{ name: Best shop, year: 2026 }] }]\n$&'),
  });
  for (const [file, code] of Object.entries(OWN_CODE)) writeOwn(file, code);
  install(project);
  installWranglerIfMissing();
  mkdirSync(join(project, '.cache'));
  symlinkSync(resolve('.cache/cloudflare'), join(project, '.cache/cloudflare'), 'junction');
  // This builds the site too.
  const settings = { SMTP_URL: 'smtps://me:hush@mail.example', INBOX_PASSWORD: '', WORKER_NAME: '' };
  deployment = await run(['cloudflare', 'deploy', '--dry-run'], settings);
  const env = {
    ...SECRET,
    CONTENT_DIR: `${project}/content`,
    INBOX_PASSWORD,
    PICTURE_CACHE: join(ROOT, '.cache/pictures'),
  };
  server = await startServer({ outDir: `${project}/dist`, cwd: project, program: commandOf(project), env });
});
test.afterAll(async () => {
  await server?.stop();
  rmSync(scratch, { recursive: true });
});
test.beforeEach(({ context }) => context.route('https://count.example/**', (route) => route.abort('blockedbyclient')));

test('a hand-written page is a full member of the site', async ({ page, agent, request }) => {
  const fetchText = async (path) => (await request.get(server.url + path)).text();
  await page.goto(`${server.url}crew/`);
  await expect(page).toHaveTitle('Our crew · Testwerk');
  await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  await expect(page.locator('#own')).toHaveCSS('word-spacing', '5px');
  await expect(page.locator('#own')).toHaveCSS('text-indent', '28px');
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

test("/mcp has the owner's tools that need no page, and none of the owner's secrets", async () => {
  const client = await connect(server.url);
  const names = (await client.listTools()).tools.map(({ name }) => name).sort();
  expect(names).toEqual([
    'estimate_project',
    'get_motto',
    'get_services',
    'get_services_within',
    'read_page',
    'search_site',
  ]);
  expect((await callJson(client, 'get_services_within', { amount: 10_000 })).services).toMatchObject([{ id: 'seo' }]);
  expect(await callJson(client, 'get_motto')).toEqual({ motto: 'Plain facts', inPage: 'undefined', key: null });
  expect(readFileSync(`${project}/dist/_tools.js`, 'utf8')).not.toContain('hush');
});

test("the manual's page, header and view stand in place of ours, and ours still works inside", async ({
  page,
  agent,
}) => {
  await page.goto(`${server.url}calculator/`);
  await expect(page.locator('h1')).toHaveText('Calculator');
  await expect(page.getByText('We are closed until 6 January')).toHaveCSS('text-align', 'center');
  await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await agent.names()).not.toContain('get_contact_info');

  await page.goto(`${server.url}about/`);
  await expect(page.locator('main')).toContainText(/Tell us what you have in mind[^]*Or call us/);
});

test('golive and a deployment to Cloudflare run from the project, and name what is missing but no secret', async () => {
  test.slow();
  const golive = await run(['golive']).catch((error) => error);
  expect(golive.stdout).toContain('node_modules/vorlage/docs/guide.md');

  const { stdout, stderr } = deployment;
  expect(stdout).toContain('ReceiverObject');
  expect(stderr).toMatch(/INBOX_PASSWORD is not set[^]*WORKER_NAME is not set/);
  expect(stdout + stderr).not.toContain('hush');
  expect(Number(/gzip: ([\d.]+) KiB/.exec(stdout)[1])).toBeLessThan(1024);
  expect(readFileSync(join(project, 'dist/privacy/index.html'), 'utf8')).toMatch(/Cloudflare, Inc\..*in the EU/);
});

test("routes with parameters, endpoints, redirects and Astro's own pictures are built", async ({ page, request }) => {
  await page.goto(`${server.url}factsheet/seo/`);
  await expect(page.locator('main')).toHaveText('Search optimisationPlain facts at testwerk.example');
  await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 100);
  expect(readdirSync(join(project, 'dist/_astro')).filter((name) => name.endsWith('.jpg'))).toEqual([]);
  expect(await (await request.get(`${server.url}prices.json`)).json()).toContain('Search optimisation');
  await page.goto(`${server.url}old/`);
  await expect(page).toHaveURL(`${server.url}crew/`);
});

test('a plain astro build gives the same site', async () => {
  test.slow();
  const env = {
    ...process.env,
    ...NEUTRAL,
    ...SECRET,
    PICTURE_CACHE: join(ROOT, '.cache/pictures'),
    ASTRO_TELEMETRY_DISABLED: '1',
  };
  const astro = ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', 'plain'];
  await promisify(execFile)(process.execPath, astro, { cwd: project, env });
  const [plain, ours] = ['plain', 'dist'].map((folder) => contentsOf(join(project, folder)));
  expect(Object.keys({ ...plain, ...ours }).filter((file) => plain[file] !== ours[file])).toEqual(['.live']);
});

test('the editor previews a hand-written page, and publishes with the code and the content as they are then', async ({
  browser,
  request,
}) => {
  test.slow();
  const page = await browser.newPage({ baseURL: server.url });
  await makeFirstAdmin(page);
  await page.goto('_editor/');
  const { token } = JSON.parse(await page.locator('#setup').textContent());
  const one = workingThrough(async (name, ...args) => {
    // While the code is compiled, a question for the progress is held open for longer than an action may take.
    const options = { data: args, timeout: 90_000 };
    const reply = await page.request.post(`_editor/with/${encodeURIComponent(token)}/do/${name}`, options);
    return (await reply.json()).result;
  });
  const live = async (path) => (await request.get(server.url + path)).text();

  await one.set('services/seo/en.md', 'fields.title', 'Being found');
  const preview = await (await page.request.get('_editor/preview/factsheet/seo/', { timeout: 90_000 })).text();
  expect([preview.includes('<h1>Being found</h1>'), preview.includes('<script src="https://count')]).toEqual([
    true,
    false,
  ]);

  writeOwn('../data/words.json', '{ "motto": "New words" }');
  await one.set('services/seo/en.md', 'fields.title', 'Ranking');
  expect([await one.publish(), await live('factsheet/seo/')]).toEqual([
    'live',
    expect.stringMatching(/Ranking.*New words/),
  ]);
  // A module has read the site as it was imported.
  await one.set('services/seo/en.md', 'fields.title', 'On top');
  expect([await one.publish(), await live('prices.json')]).toEqual(['live', expect.stringContaining('On top')]);
});

test('a header that no longer fits is named, and the site stays up', async ({ request }) => {
  writeOwn('components/Header.astro', '---\nconst { edition } = Astro.props;\n---\n<p>{edition.text.layout.menu}</p>');
  const { stderr } = await run(['build']).catch((error) => error);
  expect(stderr).toMatch(/^src\/components\/Header.astro fails on \/\S*: .*'text'.* It is given site, locale, page\./m);
  expect(await (await request.get(server.url)).text()).toContain('We are closed');
});
