// A load keeps its work for the next one, which must give what a first load would.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadSite } from '../../src/site/load.ts';
import { ContentFolder } from '../../src/site/reading/content-folder.ts';
import { ageMemories, memory } from '../../src/site/reading/memory.ts';
import { FIXTURE } from '../support/content.js';
import { markdown } from '../support/mistakes.js';
import { contentInScratch } from './scratch-content.js';

const ABOUT = 'pages/about/en.md';
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`;

/** The site or its mistakes, as text. */
async function outcome(load, folder) {
  const result = await load({ CONTENT_DIR: folder }).then(
    ({ locales, redirects, pictures }) => ({ locales, redirects, pictures }),
    (error) => error.problems ?? Promise.reject(error),
  );
  return JSON.stringify(result, (_key, value) => (value instanceof Map ? [...value] : value));
}

test('after any changes, a load gives what one that remembers nothing gives', async () => {
  const { folder } = contentInScratch({ 'sections/offer.yaml': 'type: text\ntext: "## Offer\\n\\n[Us](about)"' });
  const linking = '## Offer\n\n[Us](pages/about) and [more](services/seo)[^1]\n\n[^1]: A note';
  const versions = {
    [ABOUT]: [markdown('One'), markdown('Two'), markdown('', 'slug: team'), markdown('', 'draft: true'), 'Broken'],
    'pages/extra/en.md': [null, markdown(linking), markdown(linking, 'sections: [{ type: shared, section: offer }]')],
    'pages/extra/de.md': [
      markdown(linking),
      markdown('![A](a.svg)'),
      markdown('', 'sections: [{ type: shared, section: offer }]'),
    ],
    'pages/extra/a.svg': [null, svg(10), svg(20)],
    'posts/redirects/post.yaml': ['date: 2020-01-01', 'date: 2999-01-01'],
    'ui/en.yaml': [null, 'sections: { services: { slug: work } }', 'headings: { footnotes: Notes }'],
  };
  const change = fc.oneof(
    ...Object.entries(versions).map(([file, texts]) => fc.tuple(fc.constant(file), fc.constantFrom(...texts))),
  );
  let sites = 0;
  for (const [file, text] of await fc.sample(change, { seed: 28, numRuns: 20 })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    if (text === null) rmSync(join(folder, file), { force: true });
    else writeFileSync(join(folder, file), text);
    const remembering = await outcome(loadSite, folder);
    // Only now, so that the load above has had all that the one before it left.
    for (let load = 0; load < 5; load++) ageMemories();
    expect(remembering).toBe(await outcome(loadSite, folder));
    if (remembering.startsWith('{')) sites++;
  }
  expect(sites).toBeGreaterThan(10);
});

test('a change that keeps the size and the time of its file is seen, in an overlay too', async () => {
  const { project, folder } = contentInScratch();
  const standIn = join(project, 'stand-in');
  for (const [file, overlay] of [
    [join(folder, ABOUT), {}],
    [standIn, { [ABOUT]: standIn }],
  ]) {
    let earlier;
    for (const word of ['One', 'Two']) {
      writeFileSync(file, markdown(word));
      utimesSync(file, 1000, 1000);
      expect(earlier?.isUnchanged()).not.toBe(true);
      earlier = new ContentFolder(folder, overlay);
      const { locales } = await loadSite({}, '.', earlier);
      expect(locales[0].pages.get('pages/about').body.markdown).toBe(word);
    }
  }
});

test('a post appears at its moment, though no file has changed', async () => {
  const { folder } = contentInScratch({ 'posts/soon/en.md': markdown('', 'date: 2999-01-05T09:00Z') });
  const load = () => loadSite({ CONTENT_DIR: folder });
  const { nextScheduled, locales } = await load();
  expect([nextScheduled, locales[0].pages.has('posts/soon')]).toEqual(['2999-01-05T09:00:00.000Z', false]);
  vi.setSystemTime(nextScheduled);
  onTestFinished(() => vi.useRealTimers());
  expect((await load()).locales[0].pages.has('posts/soon')).toBe(true);
});

test('what the last loads have not asked for is forgotten', () => {
  const [recall, make] = [memory(), vi.fn()];
  recall('once', '', make);
  for (let load = 0; load < 10; load++) {
    ageMemories();
    recall('always', '', make);
  }
  expect(make).toHaveBeenCalledTimes(2);
  recall('once', '', make);
  expect(make).toHaveBeenCalledTimes(3);
});

test('a new process decodes no picture or font that it knows, and forgets those that are gone', async () => {
  const { project, folder } = contentInScratch({
    'pages/extra/en.md': markdown('![A](a.svg)'),
    'pages/extra/a.svg': svg(10),
  });
  const script = `
    import { registerHooks } from 'node:module';
    const heavy = new Set();
    registerHooks({ resolve: (name, context, next) => (/^(sharp|fontkit|tailwindcss|shiki)/.test(name) && heavy.add(name), next(name, context)) });
    await (await import('./src/site/load.ts')).loadSite();
    console.log([...heavy].sort().join());`;
  const env = { ...process.env, CONTENT_DIR: folder, PICTURE_CACHE: join(project, 'cache') };
  const heavyImports = () =>
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { env, encoding: 'utf8' }).trim();
  const measured = () => readFileSync(join(project, 'cache/loader/measurements-3.json'), 'utf8');
  expect([heavyImports(), heavyImports()]).toEqual(['fontkit,sharp', '']);
  expect(measured()).toContain('a.svg');

  rmSync(join(folder, 'pages/extra'), { recursive: true });
  cpSync(join(FIXTURE, 'posts/redirects/map.png'), join(folder, 'posts/redirects/map.png'));
  expect(heavyImports()).toBe('sharp');
  expect(measured()).not.toContain('a.svg');
});
