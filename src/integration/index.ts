/** Ties the content to Astro: hands the site to the routes, picks its styles, and runs the development server. */
import { rename, rmdir } from 'node:fs/promises';
import tailwindcss from '@tailwindcss/vite';
import type { AstroIntegration } from 'astro';
import type { Site } from '../site/types.ts';
import { develop } from './development.ts';
import { siteStyles, styleImports } from './styles.ts';

export function vorlage(site: Site): AstroIntegration {
  let isDevelopment = false;
  let imports = '';

  function use(next: Site): boolean {
    const before = imports;
    Reflect.set(globalThis, Symbol.for('vorlage.site'), next);
    imports = styleImports(next, { inDevelopment: isDevelopment });
    return imports !== before;
  }

  return {
    name: 'vorlage',
    hooks: {
      'astro:config:setup'({ command, updateConfig, injectRoute, logger }) {
        isDevelopment = command === 'dev';
        use(site);
        updateConfig({ vite: { plugins: [siteStyles(() => imports), tailwindcss()] } });
        if (!isDevelopment) return;
        injectRoute({ pattern: '/_sections/[...ground]', entrypoint: './src/sections/Examples.astro' });
        logger.info(`Every kind of section, with its YAML, is at ${site.base}_sections/`);
      },
      'astro:server:setup': ({ server }) => void (isDevelopment && develop(server, site, use)),
      // Hosts look for a file of this name, but Astro makes a folder of any page but the root's.
      async 'astro:build:generated'({ dir }) {
        for (const { root } of site.locales.slice(1)) {
          const page = new URL(`${root.slice(site.base.length)}404`, dir).href;
          await rename(new URL(`${page}/index.html`), new URL(`${page}.html`));
          await rmdir(new URL(page));
        }
      },
    },
  };
}
