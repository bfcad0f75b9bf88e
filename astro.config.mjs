import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { sitemapOptions } from './src/discovery/crawlers.ts';
import { hosting } from './src/hosting/integration.ts';
import { vorlage } from './src/integration/index.ts';
import { loadSite } from './src/site/load.ts';
import webmcp from './src/webmcp/index.ts';

const site = await loadSite();

export default defineConfig({
  site: site.origin,
  base: decodeURI(site.base),
  outDir: process.env.OUT_DIR || 'dist',
  integrations: [
    vorlage(site),
    webmcp({
      tools: 'src/agent/tools',
      facts: 'src/integration/tool-facts.ts',
      trialTokens: site.config.originTrialToken,
    }),
    sitemap(sitemapOptions(site)),
    hosting(site),
  ],
  devToolbar: { enabled: false },
  build: { concurrency: 4 },
  vite: {
    // The CSP allows no inline script, style or data: address that it does not know.
    build: { assetsInlineLimit: 0 },
    // The development server hands out any file of the project. This is Vite's own list, and the inquiries.
    server: {
      fs: { deny: ['.env', '.env.*', '*.{crt,pem,key,p12,pfx,cer,der}', '.npmrc', '**/.git/**', '*.sqlite*'] },
    },
  },
});
