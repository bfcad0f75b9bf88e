/** How the editor's processes spare memory, so that all of the server fits into 512 MB. */
import type { ForkOptions } from 'node:child_process';
import { filesIn } from '../folders.ts';

/** Node sizes its heap by the machine's memory, and on a large one would let twice as much garbage lie. */
const HEAP_MB = { young: 2, old: 192, forEachFile: 0.25 };

/** One photo is decoded at a time, and Linux gets its memory back at once. */
const FOR_PHOTOS = { UV_THREADPOOL_SIZE: '1', MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' };

/** The bundler's allocator would take huge pages and keep what it has freed, which is 80 MB more. */
const FOR_BUNDLING = { MIMALLOC_ALLOW_THP: '0', MIMALLOC_PURGE_DELAY: '0' };

export function frugalWith(env: NodeJS.ProcessEnv): Pick<ForkOptions, 'env' | 'execArgv'> {
  const old = Math.round(HEAP_MB.old + HEAP_MB.forEachFile * filesIn(env.CONTENT_DIR || 'content').length);
  return {
    execArgv: [`--max-semi-space-size=${HEAP_MB.young}`, `--max-old-space-size=${old}`],
    env: { ...FOR_PHOTOS, ...FOR_BUNDLING, ...env },
  };
}

const IDLE_MS = 500;
let idle: NodeJS.Timeout | undefined;

async function collectGarbage(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
}

/** The copies of an upload on its way through a process lie outside the heap, so an idle one would never drop them. */
export function tidyAfterUpload(): void {
  clearTimeout(idle);
  idle = setTimeout(collectGarbage, IDLE_MS).unref();
}
