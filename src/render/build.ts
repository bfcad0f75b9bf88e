/** From the content to the folder that is served. The compiler takes longest, so it starts before the rest is imported. */
import { asOnlyWriter, takeOver } from '../hosting/dist.ts';
import { readCustomCss } from '../site/brand/custom-css.ts';
import { addressOf, contentFolderOf, readConfig, type Environment } from '../site/reading/config.ts';
import type { Site } from '../site/types.ts';
import { compiledCode } from './compiled.ts';
import type { CodeSettings } from './version.ts';

/** `undefined` if they have mistakes, which the loader then names with all others. */
async function codeSettingsIn(environment: Environment): Promise<CodeSettings | undefined> {
  const content = contentFolderOf(environment);
  if (!content.isFolder('')) return undefined;
  const { config } = readConfig(content, environment);
  const customCss = await readCustomCss(content);
  return config && content.problems.length === 0 ? { ...addressOf(config), customCss } : undefined;
}

async function loadAndStartFilling(environment: Environment, compiling: Promise<unknown>): Promise<Site> {
  const [{ loadSite }, { fillCache }] = await Promise.all([import('../site/load.ts'), import('./fill-cache.ts')]);
  const site = await loadSite(environment);
  // What fails here fails again when its turn comes.
  fillCache(site, compiling).catch(() => {});
  return site;
}

/** A build that fails or is stopped leaves the last one as it is. */
export const buildSite = (environment: Environment, outDir: string): Promise<Site> =>
  asOnlyWriter(outDir, async () => {
    const settings = await codeSettingsIn(environment);
    const compiling = settings ? compiledCode(settings) : Promise.resolve();
    const [, site, { stageSite }] = await Promise.all([
      compiling,
      loadAndStartFilling(environment, compiling),
      import('./stage-site.ts'),
    ]);
    takeOver(await stageSite(site, await compiledCode(site), outDir), outDir);
    return site;
  });
