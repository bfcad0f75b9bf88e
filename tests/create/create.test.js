import { execSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { adaptContent } from '../../scripts/create/content.js';
import { fingerprintContent, Samples } from '../../src/golive/samples.ts';
import { loadSite } from '../../src/site/load.ts';
import { FIXTURE, writeContent } from '../support/content.js';
import { findingsIn } from '../golive/ready.js';
import { copyRelease, createVorlage, linkDependencies } from '../support/projects.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const PRIVATE = [
  '.env',
  'content/.env',
  'content/copy.sqlite',
  '.data/inquiries',
  '.cache/a',
  'dist/index.html',
  '.node/bin/node',
  '.data-restored/inquiries',
  'backup.sqlite',
  'inquiries-2026.csv',
];
const NAMES = [`Müller & Söhne: "Steuer's" #1`, 'null', '*007 $& \\n'];
const ANSWERS = { name: 'Kanzlei', url: 'https://kanzlei.example', languages: 'de' };

// A checkout that has been worked in, with the fixture as its samples.
const scratch = mkdtempSync(join(tmpdir(), 'create-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const template = join(scratch, 'template');
copyRelease(template);
writeFiles(template, Object.fromEntries(PRIVATE.map((path) => [path, 'private'])));
// As npm writes it behind a company's own registry.
const lockFile = readFileSync(join(template, 'package-lock.json'), 'utf8');
writeFiles(template, {
  'package-lock.json': lockFile.replaceAll('"integrity"', '"resolved": "https://npm.firma.example/a.tgz", $&'),
});
linkDependencies(scratch);

function setUp() {
  const site = join(scratchFolder(), 'Neue Seite');
  function create(answers) {
    const options = Object.entries({ ...ANSWERS, ...answers }).flatMap(([key, text]) =>
      text ? `--${key}=${text}` : [],
    );
    return createVorlage(template, site, ...options);
  }
  return { site, create, environment: { CONTENT_DIR: join(site, 'content') } };
}

const present = (folder, paths) => paths.filter((path) => existsSync(join(folder, path)));

function expectProjectOfItsOwn(site) {
  const [manifest, lock] = ['package.json', 'package-lock.json'].map((file) =>
    JSON.parse(readFileSync(join(site, file))),
  );
  const files = globSync(['**/*', '**/.*'], { cwd: site, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter(({ parentPath }) => !/(content|public)(\W|$)/.test(parentPath.slice(site.length)))).toHaveLength(
    11,
  );
  expect(present(site, [...PRIVATE, '.gitignore', 'public/.nojekyll'])).toEqual(['.gitignore', 'public/.nojekyll']);
  expect(manifest).toMatchObject({ name: 'neue-seite', private: true });
  expect([Object.keys(manifest.dependencies), manifest.devDependencies]).toEqual([['vorlage'], undefined]);
  expect(Object.keys(manifest.scripts).join()).toBe('start,dev,build,serve,inquiries,users,cloudflare,import,golive');
  expect([Boolean(lock.packages['node_modules/astro']), lock.packages['node_modules/vitest']]).toEqual([
    true,
    undefined,
  ]);

  const tarball = manifest.dependencies.vorlage.replace('file:', '');
  const tar = (options) =>
    execSync(`tar ${options} ${tarball}`, { cwd: site, encoding: 'latin1', maxBuffer: Infinity });
  const texts = [tar('-xzOf'), ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))];
  const foreign = ['npm.firma.example', scratch, site];
  expect(foreign.filter((word) => texts.some((text) => text.includes(word)))).toEqual([]);

  const packed = tar('-tzf');
  expect(packed).toContain('package/src/commands/bin.js');
  expect(PRIVATE.filter((path) => packed.includes(`package/${path}\n`))).toEqual([]);
}

test('from a checkout, an empty folder becomes a project of its own, and is then left alone', async () => {
  const { site, create, environment } = setUp();
  mkdirSync(site);
  expect(create({ name: NAMES[0], languages: 'de, en' })).toMatchObject({ status: 0, stderr: '' });
  expectProjectOfItsOwn(site);
  expect(create({ name: 'Other' })).toMatchObject({ status: 1, stderr: expect.stringContaining('exists already') });
  expect((await loadSite(environment)).config).toMatchObject({ name: NAMES[0], languages: ['de', 'en'] });
});

test.each(NAMES)('the name %s stays intact', async (name) => {
  const folder = scratchFolder();
  writeContent(folder);
  adaptContent(folder, 'src/site/strings', { ...ANSWERS, name, languages: ['de', 'en'] });
  const { config } = await loadSite({ CONTENT_DIR: folder });
  expect(config).toMatchObject({ name, legal: { name }, url: ANSWERS.url, languages: ['de', 'en'] });
  expect(config.contact.address.postalCode).toBe('01067');
});

test('a language without samples loads and is flagged as untranslated, and a regional one is not', async () => {
  const folder = scratchFolder();
  const environment = { CONTENT_DIR: folder };
  writeContent(folder);
  const notes = adaptContent(folder, 'src/site/strings', { ...ANSWERS, languages: ['fr', 'de-AT'] });
  expect(notes.join()).toContain('There are no sample texts in "fr"');
  expect(readdirSync(join(folder, 'pages/home'))).toEqual(['de-AT.md', 'fr.md']);
  const { locales } = await loadSite(environment);
  expect(locales.map(({ text, contact }) => [text.locale, contact.path])).toEqual([
    ['fr', '/contact/'],
    ['de-AT', '/de-at/kontakt/'],
  ]);

  const { blockers } = await findingsIn(environment, new Samples(await fingerprintContent({ CONTENT_DIR: FIXTURE })));
  const untranslated = blockers.flatMap((line) => /^content\/(.*) is untranslated/.exec(line)?.[1] ?? []);
  expect(untranslated).toEqual(
    expect.arrayContaining(['ui/fr.yaml:', 'pages/privacy/fr.md:', 'inquiry.yaml: timeframes[1].label.fr']),
  );
  expect(untranslated.filter((place) => place.includes('de-AT'))).toEqual([]);
});

test.each([
  [{ name: '', url: '' }, /--name is missing, and there is no terminal to ask on.\n--url is missing/],
  [{ url: 'kanzlei.example' }, /--url: "kanzlei.example" is not a full address/],
  [{ url: 'https://kanzlei.example/?a' }, /--url: .* has a \? or # part/],
  [{ languages: 'de,../en' }, /--languages: "..\/en" is not a language code/],
  [{ languages: 'de,de' }, /names a language twice/],
  [{ colour: 'red' }, /Unknown option '--colour'/],
])('%j is refused before anything is written', (answers, message) => {
  const { site, create } = setUp();
  const { status, stderr } = create(answers);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, existsSync(site)]).toEqual([1, false]);
});

test('a failure halfway leaves no half site', () => {
  const { site, create } = setUp();
  const [file, aside] = [join(template, 'content/inquiry.yaml'), join(scratch, 'inquiry.yaml')];
  renameSync(file, aside);
  onTestFinished(() => renameSync(aside, file));
  expect(create()).toMatchObject({ status: 1, stderr: expect.stringContaining('inquiry.yaml') });
  expect(existsSync(site)).toBe(false);
});

test('--empty makes a project without samples, whose home page is left to do', async () => {
  const { site, environment } = setUp();
  const options = ['--name=Kanzlei', `--url=${ANSWERS.url}`, '--languages=de,fr', '--empty'];
  expect(createVorlage(template, site, ...options)).toMatchObject({ status: 0, stderr: '' });
  const [{ services, cases, posts, home }] = (await loadSite(environment)).locales;
  expect([services, cases, posts, home.title]).toEqual([[], [], [], 'Kanzlei']);
  const { findings } = await findingsIn(environment);
  expect(findings).toContainEqual(expect.objectContaining({ code: 'firstWords', file: 'pages/home/de.md' }));
});
