import { spawnSync } from 'node:child_process';
import { inPackage } from '../package.ts';

export const COMMAND = inPackage('src/commands/bin.js');

/** Builds in a process of its own, which leaves no memory behind in this one. Says whether the build succeeded. */
export function buildApart(env: NodeJS.ProcessEnv, { quiet = false } = {}): boolean {
  const stdout = quiet ? 'ignore' : 'inherit';
  return spawnSync(process.execPath, [COMMAND, 'build'], { env, stdio: ['ignore', stdout, 'inherit'] }).status === 0;
}
