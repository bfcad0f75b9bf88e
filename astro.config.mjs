import sitemap from '@astrojs/sitemap';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';
import { sitemapOptions } from './src/discovery/sitemap.ts';
import { hosting } from './src/hosting/integration.ts';
import { loadSite } from './src/site/load.ts';

const site = await loadSite();

/**
 * Vite wraps each `import()` in a preloader that would be a third of the home page's JavaScript.
 * @type {import('vite').Plugin}
 */
const withoutPreloader = {
  name: 'without-preloader',
  enforce: 'pre',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

export default defineConfig({
  site: site.origin,
  base: decodeURI(site.base),
  outDir: process.env.OUT_DIR || 'dist',
  integrations: [sitemap(sitemapOptions(site)), hosting(site)],
  devToolbar: { enabled: false },
  build: { concurrency: 4 },
  vite: {
    plugins: [tailwindcss(), withoutPreloader],
    // The CSP allows no inline script, style or data: address that it does not know.
    build: { assetsInlineLimit: 0 },
    // The development server hands out any file of the project. This is Vite's own list, and the inquiries.
    server: {
      fs: { deny: ['.env', '.env.*', '*.{crt,pem,key,p12,pfx,cer,der}', '.npmrc', '**/.git/**', '*.sqlite*'] },
    },
  },
});
