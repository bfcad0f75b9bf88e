/** The font files that the pages load. */
import { readFileSync } from 'node:fs';
import { hashOf } from '../cache.ts';
import type { FontFile, Site } from '../site/types.ts';
import { cached, type GeneratedPicture } from './cache.ts';

/** What browsers apply unasked, and figures of one width. Fractions, small capitals and the like are a tenth of a file. */
const USED_FEATURES = ['ccmp', 'locl', 'rvrn', 'rlig', 'liga', 'clig', 'calt', 'kern', 'mark', 'mkmk', 'tnum'];

async function bytesOf({ file, isTrimmed }: FontFile): Promise<Buffer> {
  const bytes = readFileSync(file);
  if (!isTrimmed) return bytes;
  // Imported late, as a build that finds the fonts in its cache never needs them.
  const { default: subsetFont } = await import('subset-font');
  const options = { targetFormat: 'woff2', keepAllGlyphs: true, keepFeatures: USED_FEATURES } as const;
  return subsetFont(bytes, '', options);
}

export function fontFilesOf({ base, fonts }: Site): GeneratedPicture[] {
  return [...fonts.headings, ...fonts.text].map((font) => {
    const name = `${hashOf([font.path, font.isTrimmed, USED_FEATURES])}.font`;
    return { ...cached(base, name, () => bytesOf(font)), path: base + font.path };
  });
}
