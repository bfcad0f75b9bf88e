/** What `npm run inquiries` and `npm run users` share: the server's database, and printing a result. */
import { pipeline } from 'node:stream/promises';
import type { Manifest } from '../hosting/manifest.ts';
import type { Environment } from '../receiver/settings.ts';
import { readState } from '../receiver/store/database.ts';
import { readManifest } from '../server/node/files.ts';
import { openDatabase } from '../server/node/restore.ts';
import { readServerSettings } from '../server/node/settings.ts';
import { databaseFile, type SqliteFile } from '../server/node/sqlite.ts';

/** A busy server on a slow disk leaves few gaps between its own writes. */
const LOCK_WAIT_MS = 30_000;

/** A mistake in the server's other settings must not stand between the owner and the data. */
export function placesOf({ DATA_DIR, OUT_DIR }: Environment): { file: string; outDir: string } {
  const { dataDir, outDir } = readServerSettings({ DATA_DIR, OUT_DIR });
  return { file: databaseFile(dataDir), outDir };
}

export const openBesideServer = (file: string): Promise<SqliteFile> => openDatabase(file, LOCK_WAIT_MS);

/** From the build or, without one, as the server last saw it. */
export const knownSite = (outDir: string, database: SqliteFile): Manifest | undefined =>
  readManifest(outDir) ?? readState<Manifest>(database, 'site');

export async function print(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  await pipeline(pieces, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') throw error;
  });
}
