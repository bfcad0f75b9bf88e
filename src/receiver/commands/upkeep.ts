/** Work on the database's files as a whole. It is safe while the server runs. */
import { rmSync, writeFileSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { messageOf, ReceiverError } from '../errors.ts';

/** Deleted rows linger in the write-ahead log and in the gaps of pages, until both are written afresh. */
export function wipeDeleted(database: DatabaseSync): void {
  try {
    database.exec('VACUUM');
    if (database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get()?.busy) throw new Error('another program is reading');
  } catch (error) {
    throw new ReceiverError(
      `Deleted, but traces remain in the files (${messageOf(error)}). To wipe them, run any delete --older-than later.`,
    );
  }
}

/** Copying the file itself would miss what is still in the write-ahead log. */
export function backUp(database: DatabaseSync, file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new ReceiverError(`Cannot create the backup: ${messageOf(error)}.`);
  }
  try {
    database.prepare('VACUUM INTO ?').run(file);
  } catch (error) {
    rmSync(file);
    throw new ReceiverError(`The backup failed: ${messageOf(error)}.`);
  }
}
