/** Each person's unpublished changes. They lie in a database of their own, beside that of the inquiries. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { isSame, type Difference, type Doc } from '../documents/values.ts';
import { storedPath } from './content.ts';
import { PLACES } from './places.ts';

export interface Draft {
  file: string;
  /** As the person saw it. Absent for a new file. */
  base?: Doc;
  /** As they want it. Absent for a file that is to go. */
  mine?: Doc;
  /** For a copy or an earlier state: the stored text whose comments it keeps, while the file has the version `over`. */
  model?: { version: string; over?: string };
  /** It takes a publication back. */
  isTakingBack?: boolean;
  /** The browser's tab that has typed in it last. */
  tab?: string;
  /** What an agent has changed, oldest first. */
  marks?: Difference[];
}

mkdirSync(PLACES.stored, { recursive: true, mode: 0o700 });
const database = new DatabaseSync(PLACES.drafts, { timeout: 5000 });
database.exec(`
  CREATE TABLE IF NOT EXISTS drafts (email TEXT, file TEXT, draft TEXT NOT NULL, PRIMARY KEY (email, file));
  CREATE TABLE IF NOT EXISTS keys (email TEXT PRIMARY KEY, key TEXT NOT NULL);`);

export function draftsOf(email: string): Map<string, Draft> {
  const rows = database.prepare('SELECT file, draft FROM drafts WHERE email = ? ORDER BY file').all(email);
  return new Map(rows.map(({ file, draft }) => [String(file), JSON.parse(String(draft))]));
}

/** All or none. A draft that changes nothing is dropped. */
export function keepDrafts(email: string, drafts: Draft[]): void {
  database.exec('BEGIN IMMEDIATE');
  try {
    for (const draft of drafts) {
      database.prepare('DELETE FROM drafts WHERE email = ? AND file = ?').run(email, draft.file);
      if (isSame(draft.base, draft.mine) && !draft.model) continue;
      database.prepare('INSERT INTO drafts VALUES (?, ?, ?)').run(email, draft.file, JSON.stringify(draft));
    }
    database.exec('COMMIT');
  } finally {
    if (database.isTransaction) database.exec('ROLLBACK');
  }
}

/** With this, the person's browser encrypts what it could not send yet. */
export function keyOf(email: string): string {
  database.prepare('INSERT OR IGNORE INTO keys VALUES (?, ?)').run(email, randomBytes(32).toString('base64url'));
  return String(database.prepare('SELECT key FROM keys WHERE email = ?').get(email)!.key);
}

const DAY_MS = 86_400_000;

/** Removes the stored files that no draft names and that nothing has used for a day. */
export function sweepStored(): void {
  const isNamed = database.prepare('SELECT 1 FROM drafts WHERE instr(draft, ?)');
  for (const version of readdirSync(PLACES.stored)) {
    const isOld = statSync(storedPath(version)).mtimeMs < Date.now() - DAY_MS;
    if (isOld && !isNamed.get(version)) rmSync(storedPath(version));
  }
}
