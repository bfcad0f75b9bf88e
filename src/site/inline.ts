/** The one style and the one script that stand inside every page. The CSP allows each by its hash. */
import type { Typeface } from './brand/fonts.ts';
import { LOOKS } from './brand/looks.ts';
import { paletteOf, paletteOn, themeOn, type Palette } from './brand/palette.ts';
import type { Picture, Site } from './types.ts';

const tokens = (palette: Palette): string =>
  Object.entries(palette)
    .map(([name, colour]) => `--${name}:${colour}`)
    .join(';');

/** `optional` never swaps the font once text is on screen, so nothing shifts. The last face wins where ranges overlap. */
function fontFaces(family: string, typeface: Typeface, base: string): string {
  const faces = typeface.toReversed().map(({ path, weights, isItalic, unicodeRange }) => {
    // A heading font of one weight is shown as it is, never thickened.
    const weight =
      family === 'Headings' && typeface.length === 1 && weights[0] === weights[1] ? '1 1000' : weights.join(' ');
    const extras = [isItalic && 'font-style:italic', unicodeRange && `unicode-range:${unicodeRange}`].filter(Boolean);
    return [
      `font-family:${family}`,
      `src:url(${base}${path})`,
      `font-weight:${weight}`,
      'font-display:optional',
      ...extras,
    ].join(';');
  });
  return [...faces, `font-family:${family}Fallback;${typeface[0].fallback}`]
    .map((face) => `@font-face{${face}}`)
    .join('');
}

/** The CSP allows no style attributes, so each focal point is a class. */
export const focusClass = ({ focus }: Picture): string | undefined => focus && `focus-${focus.join('-')}`;

function styleOf({ config: { brand }, fonts, base, pictures }: Site): string {
  const look = LOOKS[brand.look];
  const [light, dark] = [paletteOf(brand, 'light'), paletteOf(brand, 'dark')];
  const both = Object.entries(light).map(([name, colour]) => [
    name,
    `light-dark(${colour},${dark[name as keyof Palette]})`,
  ]);
  const hasOneFont = fonts.headings[0].path === fonts.text[0].path;
  const stack = (family: string, [{ isSerif }]: Typeface): string =>
    `${family},${family}Fallback,${isSerif ? 'serif' : 'sans-serif'}`;
  const radius = brand.radius ?? look.radius;
  const band = (ground: string, colour: string): string =>
    `[data-ground=${ground}]{color-scheme:${themeOn(colour)};${tokens(paletteOn(colour, brand))}}`;

  return [
    `:root{color-scheme:${brand.theme ?? 'light dark'};${tokens(Object.fromEntries(both))}`,
    `;--font-text:${stack('Text', fonts.text)};--font-heading:${hasOneFont ? 'var(--font-text)' : stack('Headings', fonts.headings)}`,
    `;--heading-weight:${look.headingWeight};--radius:${radius}px;--radius-control:${brand.radius === undefined && !radius ? 4 : Math.min(radius, 12)}px`,
    `;--radius-button:${brand.radius === undefined && look.hasPills ? '1.75rem' : `${radius}px`}}`,
    // On paper, which prints no grounds, bands keep the page's own colours.
    `@media screen{[data-ground=dark]{color-scheme:dark;${tokens({ ...dark, paper: dark.ground, ground: dark.paper })}}`,
    `[data-ground=soft],[data-ground=second]{--paper:light-dark(${light.ground},${dark.ground});--ground:light-dark(${light.paper},${dark.paper})}`,
    `${band('accent', brand.accent)}${brand.second ? band('second', brand.second) : ''}}`,
    ...new Set(
      pictures.map((picture) =>
        picture.focus ? `.${focusClass(picture)}{object-position:${picture.focus.join('% ')}%}` : '',
      ),
    ),
    fontFaces('Text', fonts.text, base),
    hasOneFont ? '' : fontFaces('Headings', fonts.headings, base),
  ].join('');
}

const styles = new WeakMap<Site, string>();

/** The brand as CSS: colours, fonts, corners and focal points. */
export function inlineStyle(site: Site): string {
  return styles.get(site) ?? styles.set(site, styleOf(site)).get(site)!;
}

/** What cannot wait for the page's own scripts. */
export const INLINE_SCRIPT = [
  // Set before the first paint, so that neither the theme nor the form's steps flash.
  '{const{dataset}=document.documentElement;dataset.js="";',
  'try{if(localStorage.theme)dataset.theme??=localStorage.theme}catch{}',
  // If one of the site's own two scripts fails to load, the page returns to its form without JavaScript.
  'addEventListener("error",e=>{if(/\\/(Base|Configurator)\\.astro/.test(e.target.src))delete dataset.js},true);',
  // Chromium 156 crashes if a page goes while it is still registering a form as a tool.
  'addEventListener("pagehide",e=>{if(!e.persisted)for(const form of document.forms)form.removeAttribute("toolname")})}',
].join('');
