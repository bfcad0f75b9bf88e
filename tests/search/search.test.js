import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { searchIndex } from '../../src/discovery/search-index.ts';
import { MOST_STORED_TEXT } from '../../src/search/build.ts';
import { openIndex } from '../../src/search/engine.ts';
import { stemmerNameOf } from '../../src/search/stemmers.ts';
import { loadFixture } from '../support/content.js';

async function searchOf(changes, language = 'en') {
  const site = await loadFixture(changes);
  const locale = site.locales.find((one) => one.language === language);
  return openIndex(JSON.parse(JSON.stringify(searchIndex(site, locale))));
}

const page = (title, body, more = '') => `---\ntitle: ${title}\nsummary: ${title}.\n${more}\n---\n${body}`;
const titles = (hits) => hits.map(({ title }) => title);

const standard = await searchOf();

describe.each([
  [
    'en',
    'We restored antique bicycles in a bookshop, with e-learning in C# for 20451 riders.',
    ['restoring', 'bicycle', 'bicylces', 'antqiue', 'antiqe', 'bicy', 'book shop', 'elearning', 'C#', 'bicyclerider'],
    ['C++', '20415', 'zebras', '???'],
  ],
  [
    'de',
    'Reparatur für Fahrräder, Lastenanhänger und Anhänger, mit Fotos aus der Werk\u00adstatt.',
    [
      'Fahrrad',
      'Fahrraeder',
      'FAHRRADER',
      'Reparaturen',
      'Foto',
      'Profiwerkstatt',
      'Lasten',
      'Fahrradwerkstatt',
      'Werksattt',
      'Lasten-Anhänger',
    ],
    ['Zebras'],
  ],
])('in %s', async (language, body, found, notFound) => {
  const search = await searchOf({ [`pages/sample/${language}.md`]: page('Sample', body) }, language);
  test.each(found)('%s finds the page, and shows where', (query) => {
    expect(search(query)[0]).toMatchObject({ title: 'Sample', passage: body });
  });
  test.each(notFound)('%s does not', (query) => expect(titles(search(query))).not.toContain('Sample'));
});

test('keywords lead to a page, ahead of one that only mentions them, and are not shown', async () => {
  const search = await searchOf({
    'pages/jobs/en.md': page('Join in', 'Write to us.', 'keywords: [careers, open positions]'),
    'pages/other/en.md': page('Other', 'Careers, careers and open positions.'),
  });
  for (const query of ['career', 'open positions', 'position']) {
    expect(search(query)[0], query).toEqual({ title: 'Join in', url: '/jobs/', type: 'page', summary: 'Join in.' });
  }
});

test('a page that only mentions a word is still a hit, however strong the first is', async () => {
  const mentions = Array.from({ length: 30 }, (_, n) => [`pages/p${n}/en.md`, page(`Page ${n}`, 'A zebra.')]);
  const search = await searchOf({ ...Object.fromEntries(mentions), 'pages/zebra/en.md': page('Zebra', '') });
  expect(search('zebra')).toHaveLength(31);
});

test("an owner's own page comes before the built-in one for the same word", async () => {
  const search = await searchOf({
    'pages/team/en.md': page('Team', 'Who is who.'),
    'pages/packages/en.md': page('Plans', 'Three of them.', 'keywords: pricing'),
  });
  expect(titles(search('team')).slice(0, 2)).toEqual(['Team', 'About']);
  expect(titles(search('pricing')).slice(0, 2)).toEqual(['Plans', 'Services']);
});

test('an owner can replace the everyday words, and contactWords still count', async () => {
  const search = await searchOf({ 'ui/en.yaml': 'search: { words: { cases: trophies }, contactWords: pigeon post }' });
  expect(search('trophy')[0].url).toBe(standard('portfolio')[0].url);
  expect(search('portfolio')).toEqual([]);
  for (const query of ['pigeon post', 'get in touch']) expect(search(query)[0].title).toBe('Contact');
});

test('without a query, a type lists its pages in the order of the site', async () => {
  const [{ services, posts }] = (await loadFixture()).locales;
  expect(titles(standard('', 'service'))).toEqual(titles(services));
  expect(titles(standard(' ', 'post'))).toEqual(titles(posts));
  expect(standard('')).toEqual([]);
  expect(new Set(standard('shop').map(({ type }) => type)).size).toBeGreaterThan(1);
  expect(standard('shop', 'case').map(({ type }) => type)).toEqual(['case']);
});

describe('a passage', async () => {
  const filler = 'Nothing much happens in this sentence at all. '.repeat(8);
  const body = `${filler}A zebra stands alone. ${filler}Then a **zebra** meets a [giraffe](pages/contact) at \`<b>\` & leaves. ${filler}

${'and so on '.repeat(30)}until an okapi comes ${'and so on '.repeat(30)}

- One heron waits.
- A heron and a crane fly.

## Why otters?

They swim.

![A walrus](../../logo.svg) <!-- narwhal -->`;
  const search = await searchOf({ 'pages/zoo/en.md': page('Zoo', body) });
  const passage = (query) => search(query)[0].passage;

  test('is plain text, from the sentence that has most of the query', () => {
    expect(passage('zebra')).toMatch(/^A zebra stands alone\./);
    expect(passage('giraffes zebras')).toMatch(/^Then a zebra meets a giraffe at <b> & leaves\./);
  });

  test('stays within its paragraph, but gives a question its answer', () => {
    expect(passage('heron crane')).toBe('A heron and a crane fly.');
    expect(passage('otter')).toBe('Why otters? They swim.');
  });

  test('is cut between words', () => {
    expect(passage('okapi')).toMatch(/^…(and|so|on) .* until an okapi comes .* (and|so|on)…$/);
    expect(passage('okapi').length).toBeLessThanOrEqual(200);
  });

  test('may be an alt text, but never a comment', () => {
    expect(passage('walrus')).toContain('A walrus');
    expect(search('narwhal')).toEqual([]);
  });

  test('names an extra without its id', () => {
    expect(standard('extras ERP integration')[0].passage).toMatch(/ERP integration[^(]/);
  });

  test('is left out if the title says it all', () => expect(search('zoo')[0]).not.toHaveProperty('passage'));
});

test('any input gives distinct hits with short passages', async () => {
  const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('shop', 'the', 'constructor', '__proto__', 'e'));
  await fc.assert(
    fc.property(fc.array(word), (words) => {
      const hits = standard(words.join(' '));
      expect(new Set(hits.map(({ url }) => url)).size).toBe(hits.length);
      for (const { passage = '' } of hits) expect(passage.length).toBeLessThanOrEqual(200);
    }),
    { seed: 1 },
  );
});

test('on a large site, the oldest posts are found without a passage', async () => {
  const body = `A zebra. ${'Filler text. '.repeat(MOST_STORED_TEXT / 13 / 2.5)}`;
  const posts = [2021, 2023, 2022].flatMap((year) => [
    [`posts/of-${year}/post.yaml`, `date: ${year}-01-01`],
    [`posts/of-${year}/en.md`, page(`Of ${year}`, body)],
  ]);
  const hits = (await searchOf(Object.fromEntries(posts)))('zebra');
  expect(Object.fromEntries(hits.map((hit) => [hit.title, 'passage' in hit]))).toEqual({
    'Of 2023': true,
    'Of 2022': true,
    'Of 2021': false,
  });
});

describe('a further language', () => {
  const translated = (yaml, language) =>
    stringify(parse(yaml, (_, value) => (value?.en ? { ...value, [language]: value.en } : value)));
  const searchIn = (language, pages) =>
    searchOf(
      {
        'site.yaml': (text) => translated(text.replace(/languages: .*/, `languages: [en, de, ${language}]`), language),
        'inquiry.yaml': (text) => translated(text, language),
        [`ui/${language}.yaml`]: `locale: ${language}`,
        [`pages/home/${language}.md`]: page('Start', ''),
        [`pages/contact/${language}.md`]: page('Contact', ''),
        ...Object.fromEntries(pages.map(([title, body], n) => [`pages/p${n}/${language}.md`, page(title, body)])),
      },
      language,
    );

  test('French has its stemmer and its stop words, with no setting', async () => {
    const search = await searchIn('fr', [
      ['Boutiques', "Nous développons l'hébergement des journaux nationaux, au cœur de la sécurité."],
      ['Histoire', 'Est-ce que vous avez une idée pour les nôtres ?'],
    ]);
    for (const query of ['national', 'hebergements', 'coeur', 'sécuirté', 'avez-vous une boutique']) {
      expect(titles(search(query)), query).toEqual(['Boutiques']);
    }
  });

  test.each([
    ['pl', 'Projektujemy sklepy internetowe w Łodzi.', ['sklep', 'lodzi', 'internetowy']],
    ['ja', '私たちは東京で写真を撮ります。', ['写真', '東京の写真']],
  ])('%s is searched without a stemmer', async (language, body, queries) => {
    const search = await searchIn(language, [['Sample', body]]);
    for (const query of queries) expect(search(query)[0], query).toMatchObject({ title: 'Sample', passage: body });
  });

  test('every stemmer belongs to a language, and has its stop words', async () => {
    const listed = [...readFileSync('src/search/stemmers.ts', 'utf8').matchAll(/stemmers\/(\w+)/g)].map(([, x]) => x);
    const codes = 'ar da nl en-GB fi fr de-AT el hu id ga it lt nb pt-BR ro ru sr es sv tr uk'.split(' ');
    expect(codes.map(stemmerNameOf)).toEqual(listed);
    for (const name of listed)
      expect(createRequire(import.meta.url)(`@orama/stopwords/${name}`).stopwords, name).not.toHaveLength(0);
  });
});
