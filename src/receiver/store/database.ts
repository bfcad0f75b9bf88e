/** What the receiver needs of SQLite, in whichever runtime, and the format of what it stores. */

export type SqlValue = string | number | null;

export interface Database {
  /** Runs one statement to its end. */
  query<Row = never>(sql: string, ...values: SqlValue[]): Row[];
  /** Commits all that `work` does, or none of it. Nothing else runs meanwhile. */
  write<Result>(work: () => Result): Promise<Result>;
  /** Rids the files of what has been deleted. */
  wipe(): Promise<void>;
}

/** Only ever append. A database's format version is the number of steps that it has been through. */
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
   ALTER TABLE offers RENAME TO questionnaires;
   ALTER TABLE questionnaires RENAME COLUMN offer TO questionnaire;
   UPDATE questionnaires SET questionnaire = json_set(questionnaire, '$.ownFields', json('[]'));

   ALTER TABLE inquiries ADD COLUMN status TEXT NOT NULL DEFAULT 'open';
   ALTER TABLE inquiries ADD COLUMN handled_at INTEGER;
   ALTER TABLE inquiries ADD COLUMN seen_at INTEGER;
   ALTER TABLE inquiries ADD COLUMN delete_at INTEGER;
   UPDATE inquiries SET
     status = CASE WHEN content ->> 'suspectedSpam' THEN 'spam' ELSE 'open' END,
     seen_at = (SELECT sent_at FROM outbox WHERE outbox.id = inquiries.id);
   CREATE INDEX statuses ON inquiries (status);
   CREATE INDEX expiry ON inquiries (delete_at, received_at, seen_at);

   CREATE TABLE deliveries (
     inquiry INTEGER NOT NULL REFERENCES inquiries ON DELETE CASCADE,
     channel TEXT NOT NULL,
     address TEXT NOT NULL,
     in_digest INTEGER NOT NULL,
     queued_at INTEGER NOT NULL,
     due_at INTEGER,
     attempts INTEGER NOT NULL DEFAULT 0,
     sent_at INTEGER,
     error TEXT,
     PRIMARY KEY (inquiry, channel, address)
   ) STRICT, WITHOUT ROWID;
   INSERT INTO deliveries
     SELECT id, CASE WHEN sent_at IS NULL AND attempts = 0 THEN 'none' ELSE 'mail' END, '',
       status = 'spam' AND sent_at IS NULL, received_at, CASE WHEN sent_at IS NULL THEN due_at END, attempts, sent_at, error
     FROM outbox JOIN inquiries USING (id);
   DROP TABLE outbox;
   CREATE INDEX unsent ON deliveries (channel, due_at) WHERE due_at IS NOT NULL;
   CREATE INDEX receipts ON deliveries (address, queued_at) WHERE channel = 'receipt';

   CREATE TABLE monthly_counts (month TEXT, filled_by TEXT, count INTEGER NOT NULL, PRIMARY KEY (month, filled_by))
     STRICT, WITHOUT ROWID;
   INSERT INTO monthly_counts
     SELECT strftime('%Y-%m', received_at / 1000, 'unixepoch'), '', count(*) FROM inquiries WHERE status != 'spam' GROUP BY 1;

   CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** The statements that bring a database up to date, to be run in one transaction. */
export function migrationFrom(version: number): string {
  if (version <= FORMAT_VERSION) return MIGRATIONS.slice(version).join('\n');
  throw new Error(`it has the newer format ${version}, and this version reads ${FORMAT_VERSION}. Update Vorlage`);
}

/** Single values that outlast a restart, such as when the next digest may go. */
export function readState<Value>(database: Database, name: string): Value | undefined {
  const [row] = database.query<{ value: string }>('SELECT value FROM state WHERE name = ?', name);
  return row && JSON.parse(row.value);
}

export function writeState(database: Database, name: string, value: unknown): void {
  database.query('REPLACE INTO state VALUES (?, ?)', name, JSON.stringify(value));
}
