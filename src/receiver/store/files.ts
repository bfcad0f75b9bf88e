/** The stored bytes of attached files, in pieces of 1 MB, as Cloudflare takes no row of over 2 MB. */
import type { Attachment } from '../../inquiry/answers.ts';
import type { Database } from './database.ts';
import type { StoredInquiry } from './inquiries.ts';

export interface StoredFile extends Attachment {
  field: string;
  /** Its name within its inquiry, such as `briefing/0`. */
  file: string;
}

export const storedBytes = (database: Database): number =>
  database.query<{ bytes: number }>('SELECT total(size) AS bytes FROM pieces')[0]!.bytes;

/** Copies a staged file. Call it within `Database.write`. */
export function addFile(database: Database, inquiry: number, file: string, stagedKey: string): void {
  const sql = 'INSERT INTO pieces SELECT ?, ?, number, length(bytes), bytes FROM staged WHERE key = ?';
  database.query(sql, inquiry, file, stagedKey);
}

export const fileNamesOf = (database: Database, inquiry: number): string[] =>
  database
    .query<{ file: string }>('SELECT file FROM pieces WHERE inquiry = ? AND number = 0 ORDER BY rowid', inquiry)
    .map(({ file }) => file);

export function filesOf(database: Database, { id, answers }: StoredInquiry): StoredFile[] {
  return fileNamesOf(database, id).map((file) => {
    const [field = '', position] = file.split('/');
    return { ...(answers[field] as Attachment[])[Number(position)]!, field, file };
  });
}

/** Reads each piece only when it is asked for. It goes by the reference, as a deleted inquiry's id may be given anew. */
export function* piecesOf(database: Database, reference: string, file: string): Generator<Uint8Array> {
  const sql = `SELECT bytes FROM pieces JOIN inquiries ON inquiries.id = inquiry
    WHERE reference = ? AND file = ? AND number = ?`;
  for (let number = 0; ; number += 1) {
    const [piece] = database.query<{ bytes: ArrayBuffer }>(sql, reference, file, number);
    if (!piece) return;
    yield new Uint8Array(piece.bytes);
  }
}
