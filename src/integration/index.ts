/** The Astro integration: it loads `content/`, and adds the routes, the styles, the tools and the hosts' files. */
import { globSync } from 'node:fs';
import { rename, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sitemap from '@astrojs/sitemap';
import tailwindcss from '@tailwindcss/vite';
import type { AstroConfig, AstroIntegration, ViteUserConfig } from 'astro';
import { normalizePath } from 'vite';
import { sitemapOptions } from '../discovery/crawlers.ts';
import { hosting } from '../hosting/integration.ts';
import { inPackage } from '../package.ts';
import { writePictures } from '../pictures/write.ts';
import { contentFolderOf, loadSite } from '../site/load.ts';
import type { Site } from '../site/types.ts';
import webmcp from '../webmcp/index.ts';
import { handover } from './handover.ts';
import { cleanOwnAssets } from './own-assets.ts';
import { siteStyles, styleImports } from './styles.ts';
import { formToolModules, virtualModules } from './virtual-modules.ts';

/** By address, the files in `src/routes/`. */
const ROUTES = {
  '/404': '404.astro',
  '/[...language]/404': 'language-404.astro',
  '/[...path]': 'page.astro',
  '/[...name].[format]': 'file.ts',
};

const within =
  (...paths: string[]) =>
  (id: string): boolean =>
    paths.some((path) => id.startsWith(normalizePath(inPackage(path))));

/** A group takes along what it imports, so the wording, which the search needs too, is set apart first. */
const SCRIPT_GROUPS = [
  { name: 'format', test: within('src/site/format.ts') },
  { name: 'form', test: within('src/inquiry/', 'src/configurator/') },
];

const VITE: ViteUserConfig = {
  // The package is source code, which goes through Vite as the owner's own does.
  resolve: { noExternal: ['vorlage'] },
  optimizeDeps: { exclude: ['vorlage'], include: ['zod/mini', 'minisearch', 'fastest-levenshtein', 'photoswipe'] },
  // The CSP allows no inline script, style or data: address that it does not know.
  build: { assetsInlineLimit: 0 },
  // A form's page needs all its code at once, and one file packs better than several.
  environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups: SCRIPT_GROUPS } } } } } },
  // The development server hands out any file of the project. This is Vite's own list, the inquiries and the editor's drafts.
  server: {
    watch: { ignored: ['**/.cache/builds/**'] },
    fs: {
      deny: [
        '.env',
        '.env.*',
        '*.{crt,pem,key,p12,pfx,cer,der}',
        '.npmrc',
        '**/.git/**',
        '*.sqlite*',
        '**/editor/{files,build}/**',
      ],
    },
  },
};

const toolsOf = (site: Site): AstroIntegration =>
  webmcp({
    defaultTools: [
      ...globSync('*.ts', { cwd: inPackage('src/agent/tools') })
        .sort()
        .map((name) => inPackage(`src/agent/tools/${name}`)),
      ...Object.keys(formToolModules(site)),
    ],
    facts: inPackage('src/integration/tool-facts.ts'),
    trialTokens: site.config.originTrialToken,
  });

/** Hosts look for a file named `404.html`, but Astro makes a folder of any page but the root's. */
async function renameNotFoundPages({ locales, base }: Site, outDir: URL): Promise<void> {
  for (const { root } of locales.slice(1)) {
    const page = new URL(`${root.slice(base.length)}404`, outDir).href;
    await rename(new URL(`${page}/index.html`), new URL(`${page}.html`));
    await rmdir(new URL(page));
  }
}

const hasOwnNotFoundPage = ({ srcDir }: AstroConfig): boolean =>
  globSync('404.*', { cwd: join(fileURLToPath(srcDir), 'pages') }).length > 0;

export function vorlage(): AstroIntegration {
  let site: Site;
  let project: string;
  let inDevelopment = false;

  return {
    name: 'vorlage',
    hooks: {
      async 'astro:config:setup'({ command, config, updateConfig, injectRoute, logger }) {
        project = fileURLToPath(config.root);
        inDevelopment = command === 'dev';
        // Our commands have loaded it already, to report its mistakes without Astro's stack trace.
        site = handover.site ??= await loadSite(process.env, project);
        const styles = siteStyles(() => styleImports(handover.site!, project, { inDevelopment }));
        const assets = cleanOwnAssets(project, contentFolderOf(process.env).directory);

        updateConfig({
          site: site.origin,
          base: decodeURI(site.base),
          integrations: [toolsOf(site), sitemap(sitemapOptions(site)), hosting(site)],
          devToolbar: { enabled: false },
          build: { concurrency: 4 },
          vite: { ...VITE, plugins: [virtualModules(project, site), styles, tailwindcss(), assets] },
        });
        for (const [pattern, file] of Object.entries(ROUTES)) {
          if (pattern === '/404' && hasOwnNotFoundPage(config)) continue;
          injectRoute({ pattern, entrypoint: inPackage(`src/routes/${file}`), prerender: true });
        }
        if (!inDevelopment) return;
        injectRoute({ pattern: '/_sections/[...ground]', entrypoint: inPackage('src/sections/Examples.astro') });
        logger.info(`Every kind of section, with its YAML, is at ${site.base}_sections/`);
      },
      async 'astro:server:setup'({ server }) {
        // Imported late, as a build needs no receiver. Nor does the editor's preview.
        if (inDevelopment && !handover.isPreview) (await import('./development.ts')).develop(server, project);
      },
      async 'astro:build:generated'({ dir }) {
        await renameNotFoundPages(site, dir);
        await writePictures(site, fileURLToPath(dir));
      },
    },
  };
}
