/** Takes a picture from a phone or a desktop: upright, no larger than a page needs, and without where it was taken. */
import { posix } from 'node:path';
import sharp, { type Metadata } from 'sharp';
import { toId } from '../../site/ids.ts';
import { LIMITS, Refusal } from '../files.ts';
import { bytesOf, store, storedBytes } from './content.ts';
import { refuseUnlessEditable } from './permissions.ts';
import type { Workspace } from './workspace.ts';

/** The widest that the site serves is 2,400, and a panorama may be cut. */
const LONGEST_SIDE = 3200;
const THUMBNAIL_WIDTH = 640;

async function metadataOf(bytes: Buffer, name: string): Promise<Metadata> {
  // By its text, so that the SVG is not even parsed.
  if (/^\W*</.test(bytes.toString('utf8', 0, 200)) || /\.svgz?$/i.test(name)) throw new Refusal('isSvg', { name });
  const metadata = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (metadata?.compression === 'hevc' || bytes.toString('latin1', 4, 12) === 'ftypheic')
    throw new Refusal('isHeic', { name });
  if (!metadata) throw new Refusal('noPicture', { name });
  if (metadata.format === 'svg') throw new Refusal('isSvg', { name });
  const { width, height, pages = 1 } = metadata;
  const limit = LIMITS.pictureMegapixels;
  if (width * height * pages > limit * 1e6) throw new Refusal('tooManyPixels', { name, limit });
  return metadata;
}

/** `beside` is the file that is to show it. Returns the picture's name, as that file has to write it. */
export async function addPicture(workspace: Workspace, beside: string, name: string, bytes: Buffer): Promise<string> {
  refuseUnlessEditable(beside);
  const { hasAlpha, format, pages = 1 } = await metadataOf(bytes, name);
  const isAnimated = pages > 1 && (format === 'gif' || format === 'webp');
  const type = isAnimated ? 'webp' : hasAlpha ? 'png' : 'jpeg';
  // Unless it is told to keep them, sharp writes no metadata.
  const clean = await sharp(bytes, { autoOrient: true, animated: isAnimated })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .toFormat(type, type === 'png' ? {} : { quality: 88 })
    .toBuffer()
    .catch(() => Promise.reject(new Refusal('noPicture', { name })));

  const ending = type.replace('jpeg', 'jpg');
  const stored = store(`picture.${ending}`, clean);
  const stem = toId(toId(name.replace(/\.\w+$/, '')).slice(0, 40)) || 'picture';
  const own = `${stem}-${stored.slice(0, 6)}.${ending}`;
  workspace.edit(posix.join(posix.dirname(beside), own), () => ({ stored }));
  return own;
}

/** Any picture of the content as a small bitmap, which unlike an SVG can hold no script. */
export async function thumbnailOf(workspace: Workspace, file: string): Promise<Buffer> {
  const stored = workspace.drafts.get(file)?.mine?.stored;
  const bytes = stored ? storedBytes(stored) : bytesOf(file);
  if (!bytes) throw new Refusal('noFile', { file });
  return sharp(bytes, { autoOrient: true }).resize(THUMBNAIL_WIDTH).webp().toBuffer();
}
