/** Finds the browser for the tests and the benchmark, and installs one where there is none. */
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath, installPackages, isDebian, isRoot } from './programs.ts';
import { runTool } from './run.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

export const WEBMCP_FLAG = '--enable-features=WebMCP';

export function findChromium(): string | undefined {
  const places = [...NAMES.map(findOnPath), chromium.executablePath()];
  return process.env.CHROME_PATH || places.find((path) => path && existsSync(path));
}

export function launchOptions({ webmcp }: { webmcp: boolean }): LaunchOptions {
  return { executablePath: findChromium(), args: [...QUIET_FLAGS, ...(webmcp ? [WEBMCP_FLAG] : [])] };
}

export function installChromiumIfMissing(): void {
  if (findChromium()) return;
  if (isRoot && isDebian) {
    installPackages(['chromium']);
  } else {
    runTool('playwright', 'install', '--no-shell', 'chromium');
  }
}
