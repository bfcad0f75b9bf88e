/** A site's stylesheet holds its own look and the sections that it uses, and no others. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { allPages } from '../site/addresses.ts';
import { KIND_NAMES } from '../site/sections.ts';
import type { Site } from '../site/types.ts';

export const STYLESHEET = normalizePath(resolve('src/styles/site.css'));

const kindsUsedBy = (site: Site): string[] => [
  ...new Set(allPages(site).flatMap(({ page }) => page.sections.map(({ type }) => type))),
];

/** In development every kind is there, with the page that shows them. */
export function styleImports(site: Site, { inDevelopment = false } = {}): string {
  const kinds = inDevelopment ? KIND_NAMES : kindsUsedBy(site);
  const imported = (file: string, layer = ''): string =>
    existsSync(file) ? `@import ${JSON.stringify(normalizePath(resolve(file)))}${layer};` : '';
  const hasGroups = site.locales.some(({ navigation }) => navigation.header.some(({ items }) => items.length > 0));
  return [
    ...kinds.map(
      (kind) =>
        `@source '../sections/${kind}/*.astro';${imported(`src/sections/${kind}/style.css`, ' layer(components)')}`,
    ),
    inDevelopment ? `@source '../sections/Examples.astro';` : '',
    site.embeds.length > 0 || inDevelopment ? `@source '../sections/ClickToLoad.astro';` : '',
    hasGroups ? imported('src/styles/menu-groups.css', ' layer(components)') : '',
    // Outside any layer these win over all above, and the owner's over the look's.
    imported(`src/styles/looks/${site.config.brand.look}.css`),
    imported(site.customCss ?? ''),
  ].join('\n');
}

/** It has to come before Tailwind's plugin. */
export const siteStyles = (imports: () => string): Plugin => ({
  name: 'site-styles',
  enforce: 'pre',
  transform: (code, id) =>
    id.split('?')[0] === STYLESHEET && code.includes('@import') ? `${code}\n${imports()}` : undefined,
});
