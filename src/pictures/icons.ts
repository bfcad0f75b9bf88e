/** Icons from the logo, or from the name's first letter where there is no square one. */
import { hashOf } from '../cache.ts';
import { isWordmark, logoOf } from '../site/brand/logo.ts';
import type { Site } from '../site/types.ts';
import { cached, type GeneratedPicture } from './cache.ts';
import { drawText, letteringOf } from './lettering.ts';
import { coloursOf, openCanvas, openPicture } from './source.ts';

async function drawIcon(site: Site, size: number): Promise<Buffer> {
  const [colours, logo] = [coloursOf(site), logoOf(site)];
  if (!logo || isWordmark(logo)) {
    const place = { left: 0, width: size, middle: size / 2, lines: 1, isCentred: true };
    const [text = ''] = site.config.name;
    const letter = drawText({ text, colour: colours['on-accent'], size: size * 0.7, ...place }, site);
    return openCanvas({ width: size, height: size }, colours.accent, letter).png().toBuffer();
  }
  const margin = Math.round(size / 8);
  const background = colours.paper;
  return openPicture(site, logo, { ground: 'paper' })
    .resize(size - 2 * margin, size - 2 * margin, { fit: 'contain', background })
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png()
    .toBuffer();
}

/** An ICO file is a directory of pictures; this one lists a single PNG. */
function asIco(png: Buffer, size: number): Buffer {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

export function iconsOf(site: Site): GeneratedPicture[] {
  const { base, config } = site;
  const hash = hashOf([config.name, coloursOf(site), letteringOf(site), logoOf(site)?.hash]);
  const png = (name: string, size: number): GeneratedPicture => ({
    ...cached(base, `${hash}-${size}.png`, () => drawIcon(site, size)),
    path: base + name,
  });
  const favicon = png('favicon.ico', 48);
  return [
    { ...favicon, draw: async () => asIco(await favicon.draw(), 48) },
    png('apple-touch-icon.png', 180),
    png('icon-192.png', 192),
    png('icon-512.png', 512),
  ];
}

export function webManifest({ config, base }: Site): object {
  const icons = [192, 512].map((size) => ({
    src: `${base}icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
  return { name: config.name, start_url: base, display: 'browser', icons };
}
