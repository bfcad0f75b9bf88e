/** Sets text in the site's font, which need not be installed on the machine that builds. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Font } from 'satori';
import sharp, { type Sharp } from 'sharp';

export interface Box {
  type: 'div';
  props: { style: Record<string, string | number>; children?: string | Box[] };
}

export const box = (style: Box['props']['style'], children?: string | Box[]): Box => ({
  type: 'div',
  props: { style: { display: 'flex', ...style }, children },
});

let fonts: Font[] | undefined;

function loadFont(subset: string): Font {
  const file = `@fontsource/familjen-grotesk/files/familjen-grotesk-${subset}-600-normal.woff`;
  return { name: subset, data: readFileSync(createRequire(resolve('package.json')).resolve(file)) };
}

export async function drawBoxes(root: Box, width: number, height: number): Promise<Sharp> {
  const { default: satori } = await import('satori');
  fonts ??= ['latin', 'latin-ext'].map(loadFont);
  return sharp(Buffer.from(await satori(root, { width, height, fonts })));
}
