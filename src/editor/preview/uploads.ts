/** Decodes uploads and makes thumbnails. It runs in the renderer, as a process of its own would take 110 MB more. */
import { readFileSync } from 'node:fs';
import sharp, { type Metadata } from 'sharp';
import { fromCache, hashOf, keep } from '../../cache.ts';
import { inColours } from '../../pictures/source.ts';
import { paletteOf } from '../../site/brand/palette.ts';
import { contentFolderOf } from '../../site/load.ts';
import { readConfig } from '../../site/reading/config.ts';
import { stampOf } from '../../site/reading/memory.ts';
import { isMovingPng, pngWithoutMetadata } from '../../site/reading/moving-png.ts';
import { AS_BROWSERS_READ, readPicture, WEBP_LONGEST_SIDE } from '../../site/reading/picture-file.ts';
import { safeSvg } from '../../site/reading/safe-svg.ts';
import { LIMITS, Refusal } from '../files.ts';
import { tidyAfterUpload } from '../frugal.ts';

/** The widest that the site serves is 2,400, and a picture may be cut. */
const LONGER_SIDE = 3200;
/** A long screenshot or a panorama keeps this much, so that it stays readable. */
const SHORTER_SIDE = 1600;
const THUMBNAIL_WIDTH = 640;

async function metadataOf(bytes: Buffer, name: string): Promise<Metadata> {
  const brand = bytes.toString('latin1', 4, 12);
  if (brand === 'ftypavis') throw new Refusal('isMovingAvif', { name });
  const metadata = await sharp(bytes, { ...AS_BROWSERS_READ, limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (metadata?.compression === 'hevc' || brand === 'ftypheic') throw new Refusal('isHeic', { name });
  if (!metadata) throw new Refusal('noPicture', { name });
  if (metadata.format === 'svg') throw new Refusal('isSvg', { name });
  const { width, height, pages = 1 } = metadata;
  const limit = LIMITS.pictureMegapixels;
  if (width * height * pages > limit * 1e6) throw new Refusal('tooManyPixels', { name, limit });
  return metadata;
}

function longerSideFor({ width, height }: Metadata): number {
  const shape = Math.max(width / height, height / width);
  return Math.min(Math.max(LONGER_SIDE, Math.round(SHORTER_SIDE * shape)), WEBP_LONGEST_SIDE);
}

async function cleanSvg(bytes: Buffer, name: string): Promise<Buffer> {
  if (bytes.length > LIMITS.svgMb * 1024 * 1024) throw new Refusal('tooLarge', { limit: LIMITS.svgMb });
  try {
    const safe = Buffer.from(safeSvg(bytes.toString()) ?? '');
    // What cannot be drawn now would stop a publication later.
    await sharp(safe).resize(32).timeout({ seconds: 10 }).toBuffer();
    return safe;
  } catch {
    throw new Refusal('noPicture', { name });
  }
}

/** Upright, no larger than a page needs, and without where it was taken. */
async function clean(upload: Uint8Array, name: string, takesSvg = false): Promise<{ bytes: Buffer; ending: string }> {
  const bytes = Buffer.from(upload.buffer, upload.byteOffset, upload.length);
  // By its text, so that sharp never reads an SVG that has not been cleaned.
  if (/^\W*</.test(bytes.toString('utf8', 0, 200)) || /\.svgz?$/i.test(name)) {
    if (!takesSvg) throw new Refusal('isSvg', { name });
    return { bytes: await cleanSvg(bytes, name), ending: 'svg' };
  }
  const metadata = await metadataOf(bytes, name);
  const { hasAlpha, format, pages = 1 } = metadata;
  const isAnimated = pages > 1 && (format === 'gif' || format === 'webp');
  const type = isAnimated ? 'webp' : hasAlpha ? 'png' : 'jpeg';
  const side = longerSideFor(metadata);
  // Unless it is told to keep them, sharp writes no metadata.
  const scaled = await sharp(bytes, { ...AS_BROWSERS_READ, animated: isAnimated })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    // To make a JPEG 6% smaller, sharp would hold all of it in memory. Visitors never get this file.
    .toFormat(type, type === 'png' ? {} : { quality: 88, optimiseCoding: false })
    .toBuffer()
    .catch(() => Promise.reject(new Refusal('noPicture', { name })));
  if (isMovingPng(bytes)) return { bytes: pngWithoutMetadata(bytes), ending: 'png' };
  return { bytes: scaled, ending: type.replace('jpeg', 'jpg') };
}

const small = (bytes: Buffer): Promise<Buffer> =>
  sharp(bytes, AS_BROWSERS_READ)
    .resize(THUMBNAIL_WIDTH, 4 * THUMBNAIL_WIDTH, { fit: 'inside' })
    .webp({ quality: 70, effort: 1 })
    .toBuffer();

/** As on the page: a drawing has the site's colours, and a white logo a dark ground. */
async function smallSvg(location: string): Promise<Buffer> {
  const { drawing, tone } = await readPicture(location);
  const { brand } = readConfig(contentFolderOf(process.env), process.env).validFields;
  const colours = brand && paletteOf(brand, brand.theme ?? 'light');
  const isThemed = drawing && colours;
  const bitmap = await small(isThemed ? inColours(drawing, colours, 'ground') : readFileSync(location));
  const background = isThemed ? colours.ground : tone === 'light' ? '#222' : '#fff';
  return sharp(bitmap).flatten({ background }).toBuffer();
}

let queue: Promise<unknown> = Promise.resolve();

/** One picture at a time, so that a screen full of them takes the memory of one. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

async function thumbnail(location: string): Promise<Buffer> {
  if (/\.svg$/i.test(location)) return inTurn(() => smallSvg(location));
  const name = `thumbnail-${hashOf([location, stampOf(location)])}.webp`;
  return fromCache(name) ?? keep(name, await inTurn(() => small(readFileSync(location))));
}

export default {
  clean: (...given: Parameters<typeof clean>) => inTurn(() => clean(...given)).finally(tidyAfterUpload),
  thumbnail,
};
