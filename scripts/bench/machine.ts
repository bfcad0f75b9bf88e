import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { withBrowser } from './browser.ts';

const PACKAGES = { Astro: 'astro', Playwright: '@playwright/test', Lighthouse: 'lighthouse' };

const versionOf = (name: string): string =>
  JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;

export async function describeMachine(): Promise<string> {
  const hardware = [
    `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`,
    `${Math.round(totalmem() / 1e9)} GB of memory`,
    `${type()} ${machine()}`,
  ];
  const versions = [
    `Node ${process.versions.node}`,
    `Chromium ${await withBrowser({ webmcp: false }, async (browser) => browser.version())}`,
    ...Object.entries(PACKAGES).map(([title, name]) => `${title} ${versionOf(name)}`),
  ];
  return `_${hardware.join(', ')}; ${versions.join(', ')}._`;
}
