// A thread. Deleted rows linger in the write-ahead log and in the gaps of pages, until both are written afresh.
// Plain JavaScript, as a thread has none of the hooks that strip the types under node_modules.
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';

const PATIENCE_MS = 30_000;

const database = new DatabaseSync(workerData, { timeout: PATIENCE_MS });
// The search's index may keep the beginning of a deleted word as a signpost.
database.exec("PRAGMA synchronous = FULL; INSERT INTO search (search) VALUES ('rebuild'); VACUUM");

// While another connection makes a checkpoint, SQLite gives up at once.
const deadline = Date.now() + PATIENCE_MS;
while (database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get()?.busy) {
  if (Date.now() > deadline) throw new Error('another program is reading');
  await sleep(20);
}
database.close();
