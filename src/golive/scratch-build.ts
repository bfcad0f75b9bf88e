import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import type { Environment } from '../site/load.ts';
import { blocker, type Finding } from './finding.ts';

/** Builds into a folder of its own, as a server may be serving `dist/`. */
export function withScratchBuild(environment: Environment, check: (folder: string) => Finding[]): Finding[] {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync('.cache/golive-');
  try {
    const { status } = spawnSync(process.execPath, ['scripts/tasks.ts', 'build'], {
      env: { ...environment, OUT_DIR: folder },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    return status === 0 ? check(folder) : [blocker('npm run build', undefined, 'fails. Mend the error above')];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
