/** Finds the browser for the tests and the benchmark, and installs one where there is none. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';
import { run, runTool } from './run.ts';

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

export const isRoot = process.getuid?.() === 0;

export function findChromium(): string | undefined {
  const { CHROME_PATH, PATH = '' } = process.env;
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions({ webmcp }: { webmcp: boolean }): LaunchOptions {
  return { executablePath: findChromium(), args: [...QUIET_FLAGS, ...(webmcp ? [WEBMCP_FLAG] : [])] };
}

export function installChromiumIfMissing(): void {
  if (findChromium()) return;
  if (isRoot && existsSync('/etc/debian_version')) {
    run('apt-get', ['update', '-qq']);
    run('env', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', 'install', '-y', '-qq', 'chromium']);
  } else {
    runTool('playwright', 'install', '--no-shell', 'chromium');
  }
}
