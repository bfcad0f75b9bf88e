// `create-vorlage --update`, from a small made-up release to the next, and from the real first release to this one.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMITS, readStates, RELEASES, writeStates } from '../../scripts/create/history.js';
import { writeBytes } from '../../scripts/create/merge.js';
import { loadSite } from '../../src/site/load.ts';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const ROOT = join(import.meta.dirname, '../..');
const lines = (name, changes = {}) =>
  Array.from({ length: 20 }, (_, n) => `${changes[n] ?? `${name} ${n}`}\n`).join('');
const manifest = (version, scripts) =>
  JSON.stringify({ name: 'create-vorlage', version, type: 'module', bin: {}, scripts });

const OLD = {
  ...Object.fromEntries(
    ['plain', 'header', 'footer', 'moved', 'gone', 'unwanted'].map((name) => [`src/${name}.ts`, lines(name)]),
  ),
  ...Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`docs/${name}.md`, lines(name)])),
  '.gitignore': 'node_modules/\n.data/\n.env\n',
  'package.json': manifest('1.0.0', { start: 'old', test: 'old' }),
  'content/ui/de.yaml': '# For editors\nlocale: de\nform:\n  back: Zurueck\n  send: Senden\nsteps: [a, b]\n',
  'content/ui/en.yaml': 'locale: en\nform:\n  back: Back\n',
};
const NEW = {
  ...OLD,
  'src/plain.ts': lines('plain', { 1: 'fixed' }),
  'src/header.ts': lines('header', { 1: 'fixed' }),
  'src/footer.ts': lines('footer', { 1: 'fixed' }),
  'src/unwanted.ts': lines('unwanted', { 1: 'fixed' }),
  'src/moved.ts': null,
  'src/room/moved.ts': lines('moved'),
  'src/gone.ts': null,
  'src/new.ts': lines('new'),
  'content/ui/de.yaml': null,
  'content/ui/en.yaml': null,
  'content/posts/sample/en.md': 'A sample',
  'public/a.txt': 'New',
  'package.json': manifest('2.0.0', { start: 'new', test: 'new', import: 'new' }),
  'CHANGELOG.md':
    '# Changelog\n\n## 2.0.0\n\nBack up first.\n\n- A feature.\n\n### What to change\n\n- A step.\n\n## 1.0.0\n\n### What to change\n\n- Done long ago.\n',
};

function projectIn(site, template) {
  // Maintenance would run in the background, and write to the folder while that is removed.
  const settings = [
    'user.name=Test',
    'user.email=test@firma.example',
    'commit.gpgsign=false',
    'maintenance.auto=false',
  ];
  const options = settings.flatMap((one) => ['-c', one]);
  const git = (...args) => execFileSync('git', [...options, ...args], { cwd: site, encoding: 'utf8', stdio: 'pipe' });
  return {
    site,
    commit() {
      git('init');
      git('add', '-A');
      git('commit', '-m', 'Work');
    },
    update: () =>
      spawnSync(process.execPath, [join(template, 'scripts/create/index.js'), '--update', site], { encoding: 'utf8' }),
    read: (path) => (existsSync(join(site, path)) ? readFileSync(join(site, path), 'utf8') : null),
  };
}

function setUp(own = {}, between = []) {
  const scratch = scratchFolder();
  const [template, site] = [join(scratch, 'template'), join(scratch, 'Meine Seite')];
  writeFiles(template, NEW);
  cpSync(join(ROOT, 'scripts/create'), join(template, 'scripts/create'), {
    recursive: true,
    filter: (path) => !path.endsWith('packed'),
  });
  mkdirSync(dirname(join(template, COMMITS)));
  writeStates(join(template, RELEASES), [new Map(Object.entries(OLD))]);
  writeStates(
    join(template, COMMITS),
    between.map((files) => new Map(Object.entries(files))),
  );
  symlinkSync(join(ROOT, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  const created = { name: 'mine', version: '1.0.0', type: 'module', scripts: { start: 'old', test: 'old' } };
  writeFiles(site, { ...OLD, 'package.json': JSON.stringify(created), 'content/site.yaml': 'name: Mine', ...own });
  return projectIn(site, template);
}

test("the owner's changes and the release's meet, and the rest is left alone", () => {
  const untouched = {
    '.env': 'SECRET=1',
    '.data/inquiries': 'data',
    'public/a.txt': 'Mine',
    'src/tools/own.ts': 'own',
  };
  const { commit, update, read } = setUp({
    ...untouched,
    'src/header.ts': lines('header', { 15: 'Größe' }),
    'src/moved.ts': lines('moved', { 15: 'mine' }),
    'src/unwanted.ts': null,
    'src/footer.ts': lines('footer').replaceAll('\n', '\r\n'),
    'package.json': JSON.stringify({
      name: 'mine',
      version: '7.0.0',
      scripts: { start: 'old', test: 'old', own: 'own' },
    }),
    'content/ui/de.yaml': OLD['content/ui/de.yaml'].replace('Senden', 'Los # Kürzer'),
    'content/ui/de-AT.yaml': OLD['content/ui/de.yaml'].replace('locale: de', 'locale: de-AT'),
    'content/ui/fr.yaml': 'form:\n  back: Back\n',
  });
  commit();
  const { status, stdout } = update();
  expect(status).toBe(0);
  const expected = {
    ...untouched,
    'src/plain.ts': NEW['src/plain.ts'],
    'src/footer.ts': NEW['src/footer.ts'],
    'src/new.ts': NEW['src/new.ts'],
    'src/header.ts': lines('header', { 1: 'fixed', 15: 'Größe' }),
    'src/room/moved.ts': lines('moved', { 15: 'mine' }),
    'src/moved.ts': null,
    'src/gone.ts': null,
    'src/unwanted.ts': null,
    'scripts/create/index.js': null,
    'content/posts/sample/en.md': null,
    'content/ui/en.yaml': null,
    'content/ui/fr.yaml': 'form:\n  back: Back\n',
    'content/ui/de.yaml': '# For editors\n\nform:\n  send: Los # Kürzer\n',
    'content/ui/de-AT.yaml': '# For editors\n\nlocale: de-AT\n',
  };
  expect(Object.fromEntries(Object.keys(expected).map((path) => [path, read(path)]))).toEqual(expected);
  const scripts = { start: 'new', test: 'new', own: 'own', import: 'new' };
  expect(JSON.parse(read('package.json'))).toEqual({ name: 'mine', version: '7.0.0', scripts });
  expect(stdout).toMatch(/src\/unwanted.ts[^]*Back up first[^]*A step/);
  expect(stdout).not.toMatch(/A feature|long ago/);

  commit();
  expect(update()).toMatchObject({ status: 0, stdout: expect.stringContaining('is up to date') });
});

test("each conflict is named, and keeps the owner's lines", () => {
  const { commit, update, read } = setUp({
    'src/header.ts': lines('header', { 1: 'mine' }),
    'src/gone.ts': lines('gone', { 1: 'mine' }),
    'src/new.ts': 'mine\n',
    'package.json': JSON.stringify({ name: 'mine', scripts: { start: 'mine' } }),
  });
  commit();
  const { status, stdout } = update();
  expect(status).toBe(1);
  const named = stdout.split('Conflicts')[1].match(/(?<=^ {2})[^:]+/gm);
  expect(named.sort()).toEqual(['package.json, scripts.start', 'src/gone.ts', 'src/header.ts', 'src/new.ts']);
  for (const path of ['src/header.ts', 'src/gone.ts', 'src/new.ts', 'package.json'])
    expect(read(path)).toContain('mine');
  expect(read('src/header.ts')).toMatch(/<<<<<<<.*\nmine\n[^]*=======\nfixed\n>>>>>>> vorlage-2.0.0/);
  expect(read('src/plain.ts')).toBe(NEW['src/plain.ts']);
});

test('a project from between two releases is merged from its own commit', () => {
  const halfway = {
    'src/plain.ts': lines('plain', { 1: 'half fixed' }),
    'src/header.ts': lines('header', { 1: 'half fixed' }),
  };
  const { commit, update, read } = setUp(
    { ...halfway, 'src/header.ts': lines('header', { 1: 'half fixed', 15: 'mine' }) },
    [{ ...OLD, ...halfway }],
  );
  commit();
  expect(update().status).toBe(0);
  expect(read('src/header.ts')).toBe(lines('header', { 1: 'fixed', 15: 'mine' }));
});

test.each([
  ['no repository', {}, undefined, /is not in git[^]*git init/],
  ['an edit', {}, { 'docs/a.md': 'edited' }, /uncommitted work[^]*docs\/a.md/],
  ['a new file', {}, { 'content/new.md': 'new' }, /uncommitted work[^]*content\/new.md/],
  ['no content', { 'content/site.yaml': null }, {}, /is not a Vorlage project/],
  ['a later release', { 'CHANGELOG.md': `## 3.0.0\n${NEW['CHANGELOG.md']}` }, {}, /is at 3.0.0 already/],
])('a folder with %s is refused, and stays as it is', (_name, own, later, message) => {
  const { site, commit, update, read } = setUp(own);
  if (later) commit();
  writeFiles(site, later ?? {});
  expect(update()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect([read('src/plain.ts'), read('src/new.ts')]).toEqual([OLD['src/plain.ts'], null]);
});

test('a clone of the first release gets this code, and its content loads with the new strings', async () => {
  const { site, commit, update, read } = projectIn(scratchFolder(), ROOT);
  for (const [path, bytes] of readStates(join(ROOT, RELEASES))[0]) writeBytes(join(site, path), bytes);
  cpSync(join(ROOT, 'tests/fixtures/format-1/content'), join(site, 'content'), { recursive: true });
  writeFiles(site, {
    'content/ui/en.yaml': read('content/ui/en.yaml').replace('send: Send inquiry', 'send: Off it goes'),
  });
  commit();
  expect(update()).toMatchObject({ status: 0, stdout: expect.stringContaining('What to change') });

  for (const path of ['package.json', 'package-lock.json', 'src/site/load.ts', 'scripts/create/update.js']) {
    expect(read(path), path).toBe(readFileSync(join(ROOT, path), 'utf8'));
  }
  expect([existsSync(join(site, 'src/launch')), read('content/ui/de.yaml')]).toEqual([false, null]);
  expect(read('content/ui/en.yaml').replace(/^#.*\n+/gm, '')).toBe('form:\n  send: Off it goes\n');
  expect((await loadSite({ CONTENT_DIR: join(site, 'content') })).locales[0].text.form.send).toBe('Off it goes');
});
