/** The SQLite file: its format, and the settings that make a commit last. */
import { appendFileSync, chmodSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync, type StatementSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, ReceiverError } from '../errors.ts';

/** Only ever append. A file's format version is the number of steps that it has been through. */
const MIGRATIONS = [
  `CREATE TABLE inquiries (
     id INTEGER PRIMARY KEY,
     reference TEXT NOT NULL UNIQUE,
     received_at INTEGER NOT NULL,
     submission_id TEXT,
     fingerprint TEXT NOT NULL,
     content TEXT NOT NULL
   ) STRICT;
   CREATE UNIQUE INDEX repeats ON inquiries (fingerprint, submission_id);

   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY REFERENCES inquiries ON DELETE CASCADE,
     due_at INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0,
     sent_at INTEGER,
     error TEXT
   ) STRICT;
   CREATE INDEX unsent ON outbox (due_at) WHERE sent_at IS NULL;

   CREATE TABLE offers (language TEXT PRIMARY KEY, offer TEXT NOT NULL) STRICT;`,

  `CREATE INDEX submissions ON inquiries (submission_id) WHERE submission_id IS NOT NULL;
   UPDATE offers SET offer = json_set(offer, '$.ownFields', json('[]'));`,
];

const FORMAT_VERSION = MIGRATIONS.length;

const LOCK_WAIT_MS = 3000;
const SQLITE_BUSY = 5;

export const databaseFile = (dataDir: string): string => join(dataDir, 'inquiries.sqlite');

export type Statements = (sql: string) => StatementSync;

/** Compiles each statement once. Node's tag store does too, but keeps the files open after `close`. */
export function statementsOf(database: DatabaseSync): Statements {
  const compiled = new Map<string, StatementSync>();
  return (sql) => {
    const statement = compiled.get(sql) ?? database.prepare(sql);
    compiled.set(sql, statement);
    return statement;
  };
}

export function transaction<Result>(database: DatabaseSync, work: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    // After some errors, such as a full disk, SQLite has already rolled back.
    if (database.isTransaction) database.exec('ROLLBACK');
  }
}

/** Waits for another process's lock. SQLite's own waiting would hold up every other request. */
export async function whenUnlocked<Result>(work: () => Result): Promise<Result> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const isLocked = ((error as { errcode?: number }).errcode ?? 0) % 256 === SQLITE_BUSY;
      if (!isLocked || Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

function prepare(database: DatabaseSync): DatabaseSync {
  const version = (): number => Number(database.prepare('PRAGMA user_version').get()?.user_version);
  if (version() > FORMAT_VERSION) {
    throw new Error(`it has the newer format ${version()}, and this version reads ${FORMAT_VERSION}. Update Vorlage`);
  }
  // FULL makes each commit wait for the disk.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  if (version() < FORMAT_VERSION) {
    transaction(database, () => {
      for (const step of MIGRATIONS.slice(version())) database.exec(step);
      database.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
    });
  }
  return database;
}

export function openDatabase(file: string): DatabaseSync {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // SQLite gives its other files the mode of this one.
    appendFileSync(file, '', { mode: 0o600 });
    chmodSync(file, 0o600);
    return prepare(new DatabaseSync(file, { timeout: LOCK_WAIT_MS }));
  } catch (error) {
    throw new ReceiverError(`Cannot open ${file}: ${messageOf(error)}.`);
  }
}

/** Lets a command read where nothing has been stored yet, without leaving files behind. */
export const emptyDatabase = (): DatabaseSync => prepare(new DatabaseSync(':memory:'));
