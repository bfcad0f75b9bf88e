// Real builds of the fixture content.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { OWN_FIELDS, writeContent } from './content.js';
import { RECIPES as FROM_THE_MANUAL } from './recipes.js';
import { serviceWithAllSections, WITH_PACKAGES } from './sections.js';
import { STUDIO, withFullHeader } from './studio.js';

const folderOf = (name) => resolve(import.meta.dirname, '../../.cache/test-sites', name);

export const distOf = (name) => `${folderOf(name)}/dist`;

/** In this process, which spares most of a small site's time: loading the code, and warming it up. */
export const buildHere = async (environment, outDir) =>
  (await import('../../src/render/build.ts')).buildSite(environment, outDir);

export async function buildSite(name, changes, env = {}) {
  const CONTENT_DIR = `${folderOf(name)}/content`;
  rmSync(folderOf(name), { recursive: true, force: true });
  writeContent(CONTENT_DIR, changes);
  await buildHere({ CONTENT_DIR, ...env }, distOf(name));
  return distOf(name);
}

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Changes that bring the fixture to 30 services, most with long names and many features, and to 24 posts. */
export const LARGE = Object.fromEntries([
  ...numbers(27).flatMap((n) => {
    const ids = numbers(n === 1 ? 30 : 2).map((m) => `feature-number-${n}-${m}`);
    const names = ids.map((id) => `  ${id}: { name: The long name of ${id} }`).join('\n');
    const prices = ids.map((id) => `  ${id}: { price: { from: 1000, to: 2000 }, weeks: 1 }`).join('\n');
    const summary = `Service ${n} has a "quoted" summary that runs on. `.repeat(n === 2 ? 40 : 3);
    return [
      [`services/further-service-${n}/service.yaml`, `price: 5000\nfeatures:\n${prices}`],
      [
        `services/further-service-${n}/en.md`,
        `---\ntitle: Further service number ${n}\nsummary: ${summary}\nfeatures:\n${names}\n---`,
      ],
    ];
  }),
  ...numbers(22).map((n) => [
    `posts/note-${n}/en.md`,
    `---\ntitle: Note ${n}\nheadline: Note\nsummary: A note.\ntags: [Notes]\n---\nText.`,
  ]),
]);

/** Each also has a form service, which spares a build of its own. */
const inLook = (look, brand, delivery) => [
  {
    ...WITH_PACKAGES,
    ...STUDIO,
    ...serviceWithAllSections('plain'),
    ...Object.assign(
      {},
      ...['soft', 'dark', 'accent', 'second'].map((ground) => serviceWithAllSections(ground, ground)),
    ),
    // It goes into the compiler, so only one has it.
    ...(look === 'classic' && { 'custom.css': '.statement, .lead { word-spacing: 3px } .masthead { z-index: 7 }' }),
    'site.yaml': (text) =>
      withFullHeader(text)
        .replace("accent: '#0b6e4f'", `look: ${look}\n  ${brand}`)
        .replace('[services, cases', '[{ items: services }, cases')
        .concat(`social: [https://a.example/us]\ndelivery: ${delivery}\n`),
  },
];

/** Each further post is older than the last, and has a title that gzip cannot fold into the others. One picture serves all. */
const posts = (count) =>
  numbers(count).flatMap((n) => [
    [`posts/note-${n}/post.yaml`, `date: ${2020 - n}-01-01`],
    [
      `posts/note-${n}/en.md`,
      `---\ntitle: Note ${Math.sin(n)}\nheadline: Note\nsummary: A note.\ntags: [Notes]\n---\nText.`,
    ],
  ]);

/** These deliver by email, which spares a build for that. */
const withPosts = (count) => [
  { ...Object.fromEntries(posts(count)), 'site.yaml': (text) => `${text}delivery: { type: email }\n` },
];

export const FORM_PROPERTIES = ['inquiry', 'dataset', 'action', 'method', 'elements', 'id'];
export const BOOKING_URL = 'https://cal.example/book?a=1&b=2';
const wordmark = sharp({ create: { width: 1200, height: 300, channels: 3, background: '#14284b' } });

/** Settings that one test each needs, and that do not get in each other's way. */
const ANOTHER_TRADE = {
  'wordmark.png': await wordmark.png().toBuffer(),
  'site.yaml': (text) =>
    `${text.replace('logo.svg', 'wordmark.png').replace('[services,', '[{ items: services },')}bookingUrl: ${BOOKING_URL}\n`,
  'inquiry.yaml': (text) =>
    `omit: [budget, currentWebsite]\n${text}fields:\n${FORM_PROPERTIES.map((one) => `  ${one}: { type: text, label: ${one} }\n`).join('')}`,
  'pages/imprint/de.md': (text) => text.replace('---', '---\nnoindex: true'),
  'pages/booking/en.md': `---
title: Booking
summary: A widget.
sections:
  - type: embed
    link: https://booking.example/firma
    script: |
      <!-- widget begin -->
      <div class="slots" data-url="https://booking.example/firma" style="height:700px"></div>
      <script src="https://assets.booking.example/widget.js" async></script>
---`,
  'pages/about/en.md': `---
title: About
summary: Us.
sections: [{ type: hero, intro: Words on top }, { type: cta, intro: Words at the end }]
---`,
};

/** Three short entries, and more beside them than a tablet has room for. */
const SHORT_MENU = {
  'site.yaml': (text) =>
    `${text.replace('brand:', 'brand:\n  look: classic').replace('[services, cases, blog,', '[{ items: services }, cases,')}header:
  phone: true
  sticky: true
  buttons:
    - { label: { en: Book a call, de: Erstgespräch vereinbaren }, link: 'https://calendar.example' }
    - { label: { en: Client login, de: Kundenbereich }, link: 'https://login.example' }
`,
};

const RECIPES = {
  'short-menu': [SHORT_MENU],
  'another-trade': [ANOTHER_TRADE],
  editorial: inLook('editorial', "accent: '#777777'\n  second: '#fde9e4'", '{ type: netlify }'),
  gallery: inLook('gallery', "accent: '#ffd400'\n  background: '#cfe3d8'", '{ type: formspree, formId: abcd1234 }'),
  classic: inLook(
    'classic',
    "accent: '#14284b'\n  second: '#8a1538'\n  logoDark: services/plain/logo-white.svg",
    '{ type: web3forms, accessKey: the-key }',
  ),
  standard: [],
  'own-fields': [OWN_FIELDS],
  forms: [FROM_THE_MANUAL],
  'posts-20': withPosts(20),
  'posts-120': withPosts(120),
  large: [LARGE, { SITE_URL: 'https://host.example/agentur/' }],
};

export const SHARED_SITES = folderOf('shared');

/** Built once in a run, by the first test that needs it. Other workers wait for that build. */
export async function sharedSite(name) {
  const [claim, result] = ['claim', 'result'].map((file) => `${SHARED_SITES}/${name}.${file}`);
  mkdirSync(SHARED_SITES, { recursive: true });
  // `mkdirSync` returns a path only to the one that made the folder.
  if (mkdirSync(claim, { recursive: true })) {
    writeFileSync(`${claim}/failure`, await buildSite(name, ...RECIPES[name]).then(() => '', String));
    renameSync(`${claim}/failure`, result);
  }
  while (!existsSync(result)) await sleep(100);
  const failure = readFileSync(result, 'utf8');
  if (failure) throw new Error(failure);
  return distOf(name);
}
