/** Lets a whole build take over the folder that is served. The folder itself stays, as it may be a mount or a web root. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { HOST_FILES } from './manifest.ts';

/** Holds what a new build changes, from the moment that it counts until each file is in its place. */
export const INCOMING = '.incoming';

/** Left by a server that has served the folder as the live site. */
export const LIVE_MARK = '.live';

/** How long a page may stay open and still load its scripts. */
const RETIRED_MS = 7 * 86_400_000;

/** The folder that is built and served. A preview never takes the place of a live site. */
export function outDirOf({ OUT_DIR, PREVIEW = '' }: Record<string, string | undefined>): string {
  const folder = resolve(OUT_DIR || 'dist');
  const isPreview = /^(true|yes|on|1|ja)$/i.test(PREVIEW.trim());
  return isPreview && existsSync(join(folder, LIVE_MARK)) ? `${folder}-preview` : folder;
}

/** Relative to the folder, and with slashes on every system. */
function entriesIn(folder: string): { path: string; isFile: boolean }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => ({
    path: relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'),
    isFile: !entry.isDirectory(),
  }));
}

export const filesIn = (folder: string): string[] =>
  entriesIn(folder).flatMap(({ path, isFile }) => (isFile ? path : []));

/** Makes a folder for this process to work in, and removes those of processes that were killed. */
export function scratchFolder(parent: string, prefix: string): string {
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent).filter((one) => one.startsWith(prefix))) {
    const pid = Number(name.slice(prefix.length));
    if (pid === process.pid || !isRunning(pid)) rmSync(join(parent, name), { recursive: true, force: true });
  }
  const folder = join(parent, prefix + process.pid);
  mkdirSync(folder);
  return folder;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function hasContents(file: string, model: string): boolean {
  return existsSync(file) && statSync(file).isFile() && readFileSync(file).equals(readFileSync(model));
}

/** Also finishes the work of a build that was killed here. */
function moveIn(outDir: string): void {
  const incoming = join(outDir, INCOMING);
  if (!existsSync(incoming)) return;
  // For a server that knows nothing of this: no page arrives before what it refers to.
  for (const file of filesIn(incoming).sort((a, b) => Number(a.endsWith('.html')) - Number(b.endsWith('.html')))) {
    mkdirSync(dirname(join(outDir, file)), { recursive: true });
    renameSync(join(incoming, file), join(outDir, file));
  }
  rmSync(incoming, { recursive: true });
}

/** Since when each script, style and font has been out of use, for those that open pages may still ask for. */
function stillNeeded(outDir: string, stale: string[], now: number): Record<string, number> {
  const record = join(outDir, HOST_FILES.retired);
  const known: Record<string, number> = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : {};
  const assets = stale.filter((file) => file.startsWith('_astro/')).map((file) => [file, known[file] ?? now] as const);
  return Object.fromEntries(assets.filter(([, since]) => now - since < RETIRED_MS));
}

const foldersAbove = (file: string): string[] => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));

export function publish(built: string, outDir: string, now = Date.now()): void {
  const staged = scratchFolder(outDir, '.staged-');
  try {
    moveIn(outDir);
    const present = entriesIn(outDir).filter(({ path }) => !/^\.(git|live|staged-\d+)(\/|$)/.test(path));
    const fresh = new Set(filesIn(built));
    const stale = present.flatMap(({ path, isFile }) => (isFile && !fresh.has(path) ? path : []));
    const retired = stillNeeded(outDir, stale, now);

    // An unchanged file keeps its date, and with it its place in every cache.
    for (const file of fresh) {
      if (hasContents(join(outDir, file), join(built, file))) continue;
      mkdirSync(dirname(join(staged, file)), { recursive: true });
      copyFileSync(join(built, file), join(staged, file));
    }
    if (Object.keys(retired).length > 0) {
      writeFileSync(join(staged, HOST_FILES.retired), JSON.stringify(retired));
      fresh.add(HOST_FILES.retired);
    }
    // The moment of taking over: our server looks here first.
    renameSync(staged, join(outDir, INCOMING));

    const kept = [...fresh, ...Object.keys(retired)];
    const files = new Set(kept);
    const folders = new Set(kept.flatMap(foldersAbove));
    for (const { path, isFile } of present) {
      if (!(isFile ? files : folders).has(path)) rmSync(join(outDir, path), { recursive: true, force: true });
    }
    moveIn(outDir);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
}
