/** The one style and the one script that stand inside every page. The CSP allows each by its hash. */
import { paletteOf, type Palette } from './palette.ts';
import type { Site } from './types.ts';

export function inlineStyle({ config }: Site): string {
  const light = paletteOf(config.brand.accent, 'light');
  const dark = paletteOf(config.brand.accent, 'dark');
  const names = Object.keys(light) as (keyof Palette)[];
  return `:root{${names.map((name) => `--${name}:light-dark(${light[name]},${dark[name]})`).join(';')}}`;
}

/**
 * Runs before the first paint, so neither the theme nor the form's steps flash.
 * If a script fails to load, the page returns to its form without JavaScript.
 */
export const INLINE_SCRIPT = [
  '{const d=document.documentElement.dataset;d.js="";',
  'addEventListener("error",e=>{if(e.target.tagName=="SCRIPT")delete d.js},true);',
  'try{if(localStorage.theme)d.theme=localStorage.theme}catch{}}',
].join('');
