import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test, vi } from 'vitest';
import { iconsOf } from '../../src/pictures/icons.ts';
import { uprightVariantsOf, variantsOf } from '../../src/pictures/responsive.ts';
import { socialPicture } from '../../src/pictures/social.ts';
import { loadSite } from '../../src/site/load.ts';
import { markdown, swap } from '../support/mistakes.js';
import { writeContent } from '../support/content.js';

const folder = mkdtempSync(join(tmpdir(), 'pictures-'));
vi.stubEnv('PICTURE_CACHE', join(folder, 'cache'));
afterAll(() => rmSync(folder, { recursive: true }));

const plain = (width, height, background) => sharp({ create: { width, height, channels: 3, background } });

async function siteWith(changes, CONTENT_DIR = mkdtempSync(join(folder, 'content-'))) {
  writeContent(CONTENT_DIR, changes);
  return loadSite({ CONTENT_DIR });
}

async function largestOf(name, bytes) {
  const site = await siteWith({ [`pages/about/${name}`]: bytes, 'pages/about/en.md': markdown(`![A](${name})`) });
  const picture = site.locales[0].pages.get('pages/about').body.pictures[name];
  return sharp(await variantsOf(site, picture).at(-1).draw()).metadata();
}

test('a screenshot too tall for WebP is shown smaller', async () => {
  expect(await largestOf('tall.png', await plain(1440, 20_000, '#eee').png().toBuffer())).toMatchObject({
    width: 1179,
  });
});

test('an animated GIF stays animated', async () => {
  const frames = await Promise.all(['red', 'blue'].map((colour) => plain(40, 30, colour).png().toBuffer()));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  expect(await largestOf('a.gif', gif)).toMatchObject({ pages: 2, width: 40, height: 30 });
});

test('a logo that is replaced while the process runs gives new icons', async () => {
  const CONTENT_DIR = mkdtempSync(join(folder, 'content-'));
  const square = (fill) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${fill}" d="M0 0h9v9H0z"/></svg>`;
  const colourOf = async (site) => (await sharp(await iconsOf(site).at(-1).draw()).stats()).dominant;
  expect(await colourOf(await siteWith({ 'logo.svg': square('#f00') }, CONTENT_DIR))).toMatchObject({ r: 248, b: 8 });
  writeFileSync(join(CONTENT_DIR, 'logo.svg'), square('#00f'));
  expect(await colourOf(await loadSite({ CONTENT_DIR }))).toMatchObject({ r: 8, b: 248 });
});

test("a social picture is set in the look's font, and filled by a photo around its focal point", async () => {
  const halves = await plain(1600, 630, 'red')
    .composite([{ input: await plain(800, 630, 'blue').png().toBuffer(), left: 800, top: 0 }])
    .jpeg()
    .toBuffer();
  const about = {
    'pages/about/picture.jpg': halves,
    'pages/about/page.yaml': 'focus: right',
    'pages/about/de.md': null,
    'pages/about/en.md': markdown('', 'pictureAlt: A'),
  };
  const site = await siteWith({ ...about, 'site.yaml': swap('brand:', 'brand:\n  look: classic') });
  const [locale] = site.locales;
  const drawn = await socialPicture(site, locale, locale.pages.get('pages/about')).draw();
  const corner = await sharp(drawn).extract({ left: 740, top: 0, width: 1, height: 1 }).raw().toBuffer();
  expect([corner[0] < 20, corner[2] > 235]).toEqual([true, true]);

  const otherFont = { ...site, fonts: (await siteWith()).fonts };
  expect((await socialPicture(otherFont, locale, locale.pages.get('pages/about')).draw()).equals(drawn)).toBe(false);
});

test.each([
  ['left', 0],
  ['right', 2],
])('the upright cut of a photo with its focus at the %s shows that side', async (focus, channel) => {
  const blueHalf = { input: await plain(1000, 1000, '#00f').png().toBuffer(), gravity: 'east' };
  const site = await siteWith({
    'pages/about/a.png': await plain(2000, 1000, '#f00').composite([blueHalf]).removeAlpha().png().toBuffer(),
    'pages/about/en.md': markdown(
      '',
      `sections: [{ type: hero, layout: full, picture: a.png, alt: A, focus: ${focus} }]`,
    ),
  });
  const [{ picture }] = site.locales[0].pages.get('pages/about').sections;
  const cut = sharp(await uprightVariantsOf(site, picture).at(-1).draw());
  expect(await cut.metadata()).toMatchObject({ width: 600, height: 1000 });
  expect((await cut.stats()).channels[channel].min).toBeGreaterThan(240);
});
