import { spawnSync } from 'node:child_process';

/** Runs a program in the foreground. If it fails, so does this process. */
export function run(program: string, args: string[], { shell = false } = {}): void {
  const { status } = spawnSync(program, args, { stdio: 'inherit', shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a command of one of the dependencies. */
export function runTool(...words: string[]): void {
  run(['npm', 'exec', '--no', '--', ...words].join(' '), [], { shell: true });
}
