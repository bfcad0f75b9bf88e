/** Icons from the logo, or from the name's first letter where there is no square one. */
import { paletteOf } from '../site/palette.ts';
import type { Site } from '../site/types.ts';
import { cached, hashOf, type GeneratedPicture } from './cache.ts';
import { box, drawBoxes } from './lettering.ts';
import { isWordmark, openPicture } from './source.ts';

async function drawIcon(site: Site, size: number): Promise<Buffer> {
  const colours = paletteOf(site.config.brand.accent, 'light');
  if (!site.logo || isWordmark(site.logo)) {
    const style = { width: size, height: size, alignItems: 'center', justifyContent: 'center', fontSize: size * 0.7 };
    const letter = box({ ...style, background: colours.accent, color: colours['on-accent'] }, [...site.config.name][0]);
    return (await drawBoxes(letter, size, size)).png().toBuffer();
  }
  const margin = Math.round(size / 8);
  const background = colours.paper;
  return openPicture(site, site.logo, 'paper')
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
  const { base, config, logo } = site;
  const hash = hashOf([config.name, config.brand.accent, logo?.hash]);
  const png = (size: number): GeneratedPicture['draw'] =>
    cached(base, `${hash}-${size}.png`, () => drawIcon(site, size)).draw;
  return [
    { path: `${base}favicon.ico`, draw: async () => asIco(await png(48)(), 48) },
    { path: `${base}apple-touch-icon.png`, draw: png(180) },
    { path: `${base}icon-192.png`, draw: png(192) },
    { path: `${base}icon-512.png`, draw: png(512) },
  ];
}
