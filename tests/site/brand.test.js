import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { markdownTwin } from '../../src/discovery/page-text.ts';
import { structuredData } from '../../src/discovery/structured-data.ts';
import { inlineStyle } from '../../src/site/inline.ts';
import { loadFixture } from '../support/content.js';
import { append, mistakesOf, swap } from '../support/mistakes.js';

const FONT = readFileSync(
  new URL(import.meta.resolve('@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2')),
);
const branded = (lines) => ({ 'site.yaml': swap('brand:', `brand:\n  ${lines.join('\n  ')}`) });
const header = (entries) => ({ 'site.yaml': swap('[services, cases, blog, about]', entries) });

test('an own font is served from the site, with a system font scaled to match', async () => {
  const site = await loadFixture({
    'fonts/Meine Schrift.woff2': FONT,
    ...branded(['fonts: { headings: fonts/Meine Schrift.woff2 }']),
  });
  expect(inlineStyle(site)).toMatch(/font-family:Headings;src:url\(\/_astro\/\w+\.woff2\);font-weight:200 900/);
  expect(inlineStyle(site)).toMatch(/HeadingsFallback;src:local\('Times New Roman'\).*?size-adjust:11\d\.\d%/);
});

test('a dark background makes a dark site', async () => {
  expect(inlineStyle(await loadFixture(branded(["background: '#102030'", 'radius: 8px'])))).toMatch(
    /color-scheme:dark;--paper:light-dark\(#\w+,#102030\).*--radius:8px/,
  );
});

test.each([
  [branded(['look: modern']), 'brand.look is not a look. Use one of: editorial, gallery, classic.'],
  [
    branded(['fonts: { text: logo.svg }']),
    'brand.fonts.text names "logo.svg", which cannot be read as a font. Use a WOFF2, WOFF, TTF or OTF file.',
  ],
  [
    header('[services/soe]'),
    'navigation.header[1] names "services/soe", which is no page. Change it to "services/seo".',
  ],
  [
    header('["https://other.example"]'),
    'navigation.header[1] has no name. Write it like { label: …, link: https://other.example }.',
  ],
  [header('[{ label: Jobs, link: www.jobs.example }]'), expect.stringMatching(/start it with https:/)],
  [
    { 'site.yaml': append('analytics: <script>track()</script>') },
    expect.stringMatching(/^analytics is neither the address of a script/),
  ],
])('a mistake is named (%#)', async (changes, message) => {
  expect((await mistakesOf(changes)).map((line) => line.replace('site.yaml: ', ''))).toEqual([message]);
});

test.each([
  ['a {}\nb { color: red', /^custom.css: line 2 is not valid CSS \(Missing closing \}/],
  ["@import url('https://fonts.example/a.css');", /^custom.css: line 1: "https:.*" is on another site.*brand.fonts/],
  ['@import "//fonts.example/a.css";', /is on another site/],
  ['\n\na { background: url(Logo.svg) }', /^custom.css: line 3: "Logo.svg" is not in content/],
  ['a { background: url("data:image/png;base64,AA") }', /would be blocked/],
  [Buffer.from('a::after { content: "ü" }', 'latin1'), /^custom.css: is not UTF-8/],
])('a mistake in custom.css is named (%#)', async (css, message) => {
  expect(await mistakesOf({ 'custom.css': css })).toEqual([expect.stringMatching(message)]);
});

test('custom.css may come from Windows and name own files, and is not passed over if misnamed', async () => {
  const css = '\ufeff/* url(https://a.example) */\r\na { @apply p-4; mask: url("./logo.svg#a"), url(/a.png) }\r\n';
  expect((await loadFixture({ 'custom.css': css })).customCss).toMatch(/custom.css$/);
  expect(await mistakesOf({ 'custom.css.txt': css })).toEqual([
    'custom.css: is missing. Rename custom.css.txt to custom.css.',
  ]);
});

test('a menu has groups, single services and outside links', async () => {
  const entries =
    '[{ items: services }, services/seo, { label: { en: Us, de: Wir }, items: [about, { label: Jobs, link: "https://jobs.example" }] }]';
  const [, german] = (await loadFixture(header(entries))).locales;
  expect(german.navigation.header).toMatchObject([
    { title: 'Leistungen', path: '/de/leistungen/', items: german.services.map(({ path }) => ({ path })) },
    { title: 'Suchmaschinenoptimierung' },
    { title: 'Wir', items: [{ path: '/de/ueber-uns/' }, { title: 'Jobs', path: 'https://jobs.example' }] },
  ]);
});

test('social links are sameAs', async () => {
  const site = await loadFixture({
    'site.yaml': append('social: [https://a.example/us, { label: B, link: "https://b.example" }]'),
  });
  expect(structuredData(site, site.locales[0], site.locales[0].home)[0].sameAs).toEqual([
    'https://a.example/us',
    'https://b.example',
  ]);
});

test.each([
  ['', /For business customers only. Prices exclude VAT/, false],
  ['prices: gross', /Prices include VAT/, true],
])('with %j, prices say whom they are for', async (setting, note, valueAddedTaxIncluded) => {
  const site = await loadFixture({ 'site.yaml': append(setting) });
  const [locale] = site.locales;
  expect(markdownTwin(site, locale, locale.services[0])).toMatch(note);
  expect(locale.questionnaire.text.estimate.noOffer).toContain(
    valueAddedTaxIncluded ? 'including VAT' : 'business customers only',
  );
  expect(structuredData(site, locale, locale.services[0])[0].offers.priceSpecification).toMatchObject([
    { valueAddedTaxIncluded },
  ]);
});

test('the notice names a form service, its contract and the safeguard for the transfer', async () => {
  const { locales } = await loadFixture({ 'site.yaml': append('delivery: { type: web3forms, accessKey: key }') });
  expect(locales[0].privacy.body.markdown).toMatch(/India .* USA.*Art\. 28.*standard contractual clauses/);
});
