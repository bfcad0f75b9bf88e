import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/clear-sites.js',
  // Node runs the source itself.
  build: { external: ['**/src/**', '**/scripts/**', '**/.cache/**'] },
  fullyParallel: true,
  // Vitest runs beside it, and takes the cores while a test waits for its browser.
  workers: availableParallelism(),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions({ webmcp: true, mayBeShell: true }),
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
  },
});
