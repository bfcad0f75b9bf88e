/** Addresses that people type without having seen them, such as `/impressum` or `/en/`. */
import { findPage } from '../site/assembling/locales.ts';
import type { Site } from '../site/types.ts';

/** The pages that are asked for by name, each with its usual names. */
const USUAL_NAMES: Record<string, Record<string, string>> = {
  'pages/contact': { en: 'contact', de: 'kontakt' },
  'pages/imprint': { en: 'imprint', de: 'impressum' },
  'pages/privacy': { en: 'privacy', de: 'datenschutz' },
  'pages/about': {},
  services: {},
  cases: {},
  blog: {},
};

/** Each path with the page that it means. The caller drops those that are taken. */
export function guessedPaths({ locales, base }: Site): Map<string, string> {
  const [first] = locales;
  const firstRoot = `${base}${first.language.toLowerCase()}/`;
  const guesses = new Map([[firstRoot, base]]);
  const add = (from: string, to: string): unknown => guesses.has(from) || guesses.set(from, to);

  for (const [key, usualNames] of Object.entries(USUAL_NAMES)) {
    for (const { pages, root } of locales) {
      const path = pages.get(key)?.path;
      if (path) add((root === base ? firstRoot : base) + path.slice(root.length), path);
    }
    for (const [language, name] of Object.entries(usualNames)) {
      const locale = locales.find((one) => one.language.split('-')[0] === language) ?? first;
      const page = findPage(key, locale, locales);
      if (!page) continue;
      for (const spelling of [name, name.replace(/^./, (first) => first.toUpperCase())])
        add(`${base}${spelling}/`, page.path);
      for (const { root, pages } of locales.slice(1)) add(`${root}${name}/`, (pages.get(key) ?? page).path);
    }
  }
  return guesses;
}
