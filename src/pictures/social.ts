/** The picture that shows when a page is shared. */
import type { Region, Sharp } from 'sharp';
import { hashOf } from '../cache.ts';
import { isWordmark, logoOf } from '../site/brand/logo.ts';
import type { Locale, Page, Picture, Site } from '../site/types.ts';
import { cached, type GeneratedPicture } from './cache.ts';
import { drawText, letteringOf, type TextBlock } from './lettering.ts';
import { coloursOf, openCanvas, openPicture } from './source.ts';

export const SOCIAL_SIZE = { width: 1200, height: 630 };
const PANEL = 470;
const PANEL_MARGIN = 30;
const MARGIN = 64;
const LOGO = 44;
const WORDMARK: [number, number] = [480, 72];
const TEXT_END = SOCIAL_SIZE.width - PANEL - MARGIN;
const DOT = { radius: 9, middle: SOCIAL_SIZE.height - MARGIN - 15 };

/** The name beside the logo, the headline, and the site's address beside a dot. */
function textsOf(site: Site, headline: string): TextBlock[] {
  const { ink, muted } = coloursOf(site);
  const logo = logoOf(site);
  const from = (left: number): Pick<TextBlock, 'left' | 'width'> => ({ left, width: TEXT_END - left });
  const name = isWordmark(logo) ? '' : site.config.name;
  const size = Math.round(Math.max(40, Math.min(84, 500 / Math.sqrt(headline.length))));
  return [
    {
      text: name,
      colour: ink,
      size: 34,
      ...from(MARGIN + (logo ? LOGO + 14 : 0)),
      middle: MARGIN + LOGO / 2,
      lines: 2,
    },
    { text: headline, colour: ink, size, ...from(MARGIN), middle: 322, lines: 6, tracking: -0.03 },
    { text: new URL(site.origin).host, colour: muted, size: 24, ...from(MARGIN + 30), middle: DOT.middle, lines: 2 },
  ];
}

function shapesOf(site: Site, hasPicture: boolean): string {
  const { ground, accent } = coloursOf(site);
  const panel = `<rect x="${SOCIAL_SIZE.width - PANEL}" width="${PANEL}" height="100%" fill="${hasPicture ? ground : accent}"/>`;
  return `${panel}<circle cx="${MARGIN + DOT.radius}" cy="${DOT.middle}" r="${DOT.radius}" fill="${accent}"/>`;
}

/** The part of a photo that fills the panel, around its focal point. */
function cropOf({ width, height, focus: [x, y] = [50, 50] }: Picture): Region {
  const scale = Math.min(width / PANEL, height / SOCIAL_SIZE.height);
  const size = { width: Math.floor(PANEL * scale) || 1, height: Math.floor(SOCIAL_SIZE.height * scale) || 1 };
  return {
    ...size,
    left: Math.floor(((width - size.width) * x) / 100),
    top: Math.floor(((height - size.height) * y) / 100),
  };
}

const pictureOf = ({ picture, sections }: Page): Picture | undefined =>
  picture ?? (sections.find(({ type }) => type === 'hero') as { picture?: Picture } | undefined)?.picture;

const isPhoto = (picture?: Picture): boolean =>
  picture !== undefined && !picture.drawing && !picture.tone && !picture.file.endsWith('.svg');

/** A picture as an element of the SVG that holds the text. All is then drawn in one pass. */
async function placed(image: Sharp, left: number, top: number): Promise<string> {
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  const address = `data:image/${info.format};base64,${data.toString('base64')}`;
  return `<image x="${left}" y="${top}" width="${info.width}" height="${info.height}" href="${address}"/>`;
}

const onGround = (image: Sharp, background: string): Sharp =>
  image.flatten({ background }).png({ compressionLevel: 1 });

function placeLogo(site: Site, logo: Picture): Promise<string> {
  const { paper } = coloursOf(site);
  const [width, height] = isWordmark(logo) ? WORDMARK : [LOGO, LOGO];
  const fit = { fit: 'contain', position: 'left', background: paper } as const;
  const image = openPicture(site, logo, { ground: 'paper' }).resize(width, height, fit);
  return placed(onGround(image, paper), MARGIN, MARGIN);
}

function placeDrawing(site: Site, cover: Picture): Promise<string> {
  const { ground } = coloursOf(site);
  const size = PANEL - 2 * PANEL_MARGIN;
  const image = openPicture(site, cover).resize(size, size, { fit: 'contain', background: ground });
  return placed(onGround(image, ground), SOCIAL_SIZE.width - PANEL + PANEL_MARGIN, (SOCIAL_SIZE.height - size) / 2);
}

function placePhoto(site: Site, cover: Picture): Promise<string> {
  const image = openPicture(site, cover).extract(cropOf(cover)).resize(PANEL, SOCIAL_SIZE.height);
  const opaque = image.flatten({ background: coloursOf(site).ground });
  return placed(opaque.jpeg({ quality: 95, chromaSubsampling: '4:4:4' }), SOCIAL_SIZE.width - PANEL, 0);
}

/** The logo stands on every picture, and a drawing on many. Photos are too large to keep. */
const kept = new Map<string, Promise<string>>();

function once(place: typeof placeLogo, site: Site, picture: Picture): Promise<string> {
  const key = hashOf([place.name, picture.hash, coloursOf(site)]);
  if (!kept.has(key)) kept.set(key, place(site, picture));
  return kept.get(key)!;
}

async function draw(site: Site, texts: TextBlock[], logo?: Picture, cover?: Picture): Promise<Buffer> {
  const pictures = await Promise.all([
    logo && once(placeLogo, site, logo),
    cover && (isPhoto(cover) ? placePhoto(site, cover) : once(placeDrawing, site, cover)),
  ]);
  const elements = [shapesOf(site, Boolean(cover)), ...texts.map((text) => drawText(text, site)), ...pictures];
  const drawn = openCanvas(SOCIAL_SIZE, coloursOf(site).paper, elements.join(''));
  return (isPhoto(cover) ? drawn.jpeg({ quality: 88 }) : drawn.png({ compressionLevel: 3 })).toBuffer();
}

export function socialPicture(site: Site, locale: Locale, page: Page): GeneratedPicture {
  const [cover, logo] = [pictureOf(page) ?? pictureOf(locale.home), logoOf(site)];
  const texts = textsOf(site, page.headline);
  const hash = hashOf([texts, coloursOf(site), letteringOf(site), cover?.hash, cover?.focus, logo?.hash]);
  return cached(site.base, `${hash}.${isPhoto(cover) ? 'jpg' : 'png'}`, () => draw(site, texts, logo, cover));
}
