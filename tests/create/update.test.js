// `create-vorlage --update`, on the real releases from this repository's history.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { writeContent } from '../support/content.js';
import {
  commitAll,
  copyRelease,
  createVorlage,
  git,
  install,
  linkDependencies,
  ROOT,
  runIn,
} from '../support/projects.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const COMMITS = { '0.1.0': '4a116e5', '0.2.0': '8e343f7' };
const HEADER = 'src/components/chrome/Header.astro';

const releases = mkdtempSync(join(tmpdir(), 'releases-'));
afterAll(() => rmSync(releases, { recursive: true }));
const [release, later] = [join(releases, 'this'), join(releases, 'later')];
linkDependencies(releases);
for (const folder of [release, later]) copyRelease(folder);
const readIn = (folder) => (path) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null);
writeFiles(later, {
  'package.json': readIn(release)('package.json').replace(/"version": ".*"/, '"version": "10.0.0"'),
  'CHANGELOG.md': readIn(release)('CHANGELOG.md').replace(
    '## ',
    '## 10.0.0\n\nBack up first.\n\n- A feature.\n\n### What to change\n\n- A step.\n\n## ',
  ),
  [HEADER]: readIn(release)(HEADER).replace('masthead', 'masthead later'),
});

/** An example of 0.2.0's manual, which is what its owners followed. */
const oldExample = (page, language) =>
  new RegExp(`^ *\`\`\`${language}\\n([^]*?)^ *\`\`\``, 'm').exec(git(ROOT, 'show', `8e343f7:docs/${page}.md`))[1];

const OWN_CODE = {
  'src/pages/calculator.astro': oldExample('content', 'astro'),
  'src/agent/tools/get-services-within.ts': oldExample('tools', 'ts'),
  'src/sections/awards/section.ts': oldExample('sections', 'ts'),
  'src/sections/awards/View.astro': oldExample('sections', 'astro'),
};

function projectOf(version, { isCreated = false } = {}) {
  const folder = join(scratchFolder(), 'Meine Seite');
  mkdirSync(folder);
  execFileSync('tar', ['-x'], {
    cwd: folder,
    input: execFileSync('git', ['archive', COMMITS[version]], { cwd: ROOT, maxBuffer: Infinity }),
  });
  const read = readIn(folder);
  if (isCreated) {
    const manifest = { ...JSON.parse(read('package.json')), name: 'mine', bin: undefined, files: undefined };
    writeFiles(folder, { 'package.json': JSON.stringify(manifest) });
    for (const path of ['scripts/create', 'tests/create']) rmSync(join(folder, path), { recursive: true });
  }
  return {
    folder,
    read,
    edit: (path, change) => writeFiles(folder, { [path]: change(read(path)) }),
    update: (from = release) => createVorlage(from, '--update', folder),
    files: () => git(folder, 'ls-files').match(/^(?!content\/|public\/|set-aside\/).+/gm),
  };
}

describe.each([
  ['0.1.0', { isCreated: false }],
  ['0.2.0', { isCreated: true }],
])('a project of %s, %j', (version, options) => {
  test(
    'becomes a thin one in which its own code works, and then takes a later release',
    { timeout: 300_000 },
    async () => {
      const { folder, read, edit, update, files } = projectOf(version, options);
      // The fixture builds faster than the samples. The strings of 0.1.0 stay.
      for (const name of ['cases', 'pages', 'posts', 'services'])
        rmSync(join(folder, 'content', name), { recursive: true });
      const awards = 'sections: [{ type: awards, items: [{ name: Best shop, year: 2026 }] }]';
      writeContent(join(folder, 'content'), { 'pages/about/en.md': (text) => text.replace('title:', `${awards}\n$&`) });
      commitAll(folder);
      writeFiles(folder, OWN_CODE);
      edit(HEADER, (text) => text.replace('</header>', '<p>Call us</p>\n</header>'));
      commitAll(folder);

      const first = update();
      expect(first).toMatchObject({ status: 0, stderr: '' });
      expect(first.stdout).toContain(`${HEADER}: To use it in place of ours, move it to src/components/Header.astro.`);
      expect(first.stdout).toMatch(new RegExp(`from Vorlage ${version}[^]*What to change`));
      expect(read(`set-aside/${HEADER}.diff`).match(/^[+-](?![+-]).*/gm)).toEqual(['+<p>Call us</p>']);
      commitAll(folder);
      expect(files()).toEqual([
        ...'.gitignore README.md astro.config.mjs package-lock.json package.json scripts/launch.js'.split(' '),
        'src/pages/calculator.astro',
        'src/sections/awards/View.astro',
        'src/sections/awards/section.ts',
        'src/tools/get-services-within.ts',
        'tsconfig.json',
        expect.stringMatching(/^vendor\/vorlage-.*\.tgz$/),
      ]);
      expect(JSON.parse(read('package.json'))).not.toHaveProperty('devDependencies');
      expect(update().stdout).toContain('is up to date');

      // The header of 0.1.0 is made of parts that are gone, so its owner wraps ours.
      const wrapper = "---\nimport Header from 'vorlage/Header.astro';\n---\n<Header {...Astro.props} /><p>Call us</p>";
      writeFiles(folder, {
        'src/components/Header.astro': version === '0.1.0' ? wrapper : read(`set-aside/${HEADER}`),
      });
      commitAll(folder);
      const second = update(later);
      expect(second.stdout).toMatch(/to 10\.0\.0[^]*Back up first[^]*A step/);
      expect(second.stdout).not.toMatch(/A feature|budgetFit|set-aside/);
      expect(
        git(folder, 'status', '--short')
          .replace(/-\d.*tgz/g, '')
          .trimEnd()
          .split('\n'),
      ).toEqual([' M package.json', ' D vendor/vorlage', '?? vendor/vorlage']);

      install(folder);
      await runIn(folder, ['build']);
      expect(read('dist/calculator/index.html')).toMatch(/Call us[^]*What a move would cost/);
      expect(read('dist/about/index.html')).toMatch(/Best shop,\s+2026/);
      expect(read('dist/capabilities.json')).toContain('get_services_within');
      expect(read('dist/index.html').includes('masthead later')).toBe(version === '0.1.0');

      commitAll(folder);
      expect(update()).toMatchObject({ status: 1, stderr: expect.stringContaining('is at 10.0.0 already') });
    },
  );
});

test("nothing of the owner's is lost, even if they edited before their first commit", () => {
  const { folder, read, edit, update } = projectOf('0.2.0');
  const untouched = { '.env': 'SECRET=1', '.data/inquiries': 'data', 'public/a.txt': 'Mine', 'notes/todo.md': 'Own' };
  writeFiles(folder, {
    ...untouched,
    'src/agent/tools/_shared.ts': "import { say } from '../../site/format';\nimport '../../lib/own.ts';",
    'src/lib/own.ts': "export { excerpt } from '../inquiry/problems.ts';\nimport '../receiver/errors.ts';",
  });
  rmSync(join(folder, 'src/agent/tools/get-contact-info.ts'), { force: true });
  for (const path of ['README.md', '.gitignore', 'astro.config.mjs', 'src/styles/base.css'])
    edit(path, (text) => `${text}/* mine */\n`);
  edit('src/site/load.ts', (text) => text.replaceAll('\n', '\r\n'));
  edit('package.json', (text) =>
    text.replace('"scripts": {', '$& "deploy": "rsync",').replace('"dependencies": {', '$& "left-pad": "1",'),
  );
  commitAll(folder);
  const { stdout } = update();

  for (const [path, text] of Object.entries(untouched)) expect(read(path)).toBe(text);
  for (const path of ['README.md', '.gitignore', 'set-aside/astro.config.mjs']) expect(read(path)).toContain('mine');
  expect(read('astro.config.mjs')).toBe(readIn(release)('astro.config.mjs'));
  expect(read('set-aside/src/styles/base.css.diff')).toContain('+/* mine */');
  expect(read('set-aside/README.md').match(/^- [^:]+/gm)).toEqual(['- astro.config.mjs', '- src/styles/base.css']);
  expect(read('src/tools/_shared.ts')).toBe(
    "import { interpolate as say } from 'vorlage/site';\nimport '../lib/own.ts';",
  );
  expect(read('src/lib/own.ts')).toContain("from '../../node_modules/vorlage/src/inquiry/problems.ts'");
  for (const words of [
    'content/custom.css',
    'lacks the original',
    'errors.ts, which Vorlage no longer has',
    'tool is back',
  ]) {
    expect(stdout).toContain(words);
  }
  const { name, scripts, dependencies } = JSON.parse(read('package.json'));
  expect([name, scripts.deploy, scripts.test, Object.keys(dependencies)]).toEqual([
    'meine-seite',
    'rsync',
    undefined,
    ['left-pad', 'vorlage'],
  ]);
});

test("of the first release's strings, only those that the owner changed stay", () => {
  const { folder, read, edit, update } = projectOf('0.1.0');
  edit('content/ui/en.yaml', (text) => text.replace('send: Send inquiry', 'send: Off it goes # Shorter'));
  writeFiles(folder, {
    'content/ui/de-AT.yaml': read('content/ui/de.yaml').replace(/^locale: \S+/m, 'locale: de-AT'),
    'content/ui/fr.yaml': 'form:\n  back: Back\n',
  });
  commitAll(folder);
  expect(update().status).toBe(0);
  const strings = (language) => read(`content/ui/${language}.yaml`)?.replace(/^#.*\n+/gm, '');
  expect(['en', 'de', 'de-AT', 'fr'].map(strings)).toEqual([
    'form:\n  send: Off it goes # Shorter\n',
    undefined,
    expect.stringMatching(/^locale: de-AT.*\n$/),
    'form:\n  back: Back\n',
  ]);
});

test.each([
  ['no repository', {}, undefined, /is not in git[^]*git init/],
  ['an edit', {}, { 'docs/a.md': 'edited' }, /uncommitted work[^]*docs\/a.md/],
  ['a new file', {}, { 'content/new.md': 'new' }, /uncommitted work[^]*content\/new.md/],
  ['no content', { 'content/site.yaml': null }, {}, /is not a Vorlage project/],
  ['other code', {}, {}, /neither depends on Vorlage/],
])('a folder with %s is refused, and stays as it is', (_name, own, afterwards, message) => {
  const folder = scratchFolder();
  writeFiles(folder, { 'package.json': '{}', 'content/site.yaml': 'name: Mine', 'docs/a.md': 'A', ...own });
  if (afterwards) commitAll(folder);
  writeFiles(folder, afterwards ?? {});
  expect(createVorlage(release, '--update', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(['package.json', 'scripts/launch.js'].map(readIn(folder))).toEqual(['{}', null]);
});
