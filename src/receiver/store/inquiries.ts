import { hash } from 'node:crypto';
import type { DatabaseSync, SQLOutputValue } from 'node:sqlite';
import { withBlanks, type Answers } from '../../inquiry/answers.ts';
import type { Row } from '../../inquiry/brief.ts';
import { BUILT_IN_TYPES } from '../../inquiry/fields.ts';
import type { Source } from '../endpoint/source.ts';
import { statementsOf, transaction, type Statements } from './database.ts';
import { newReference } from './reference.ts';

export interface Inquiry {
  answers: Answers;
  language: string;
  /** Whether the trap field was filled. */
  suspectedSpam: boolean;
  /** These two keep the labels and prices of the day it arrived. */
  subject: string;
  brief: Row[];
  /** The reference of an earlier send of the same inquiry, with other answers. */
  corrects?: string;
  source?: Source;
}

export interface StoredInquiry extends Inquiry {
  reference: string;
  receivedAt: Date;
  mail: { sentAt?: Date; attempts: number; error?: string };
}

/** How long the same answers without a `submissionId` count as a repeat. */
export const REPEAT_WINDOW_MS = 10 * 60_000;

const SELECT = 'SELECT * FROM inquiries JOIN outbox USING (id)';

const fingerprintOf = (answers: Answers): string =>
  hash(
    'sha256',
    JSON.stringify(
      Object.entries(withBlanks(answers)).map(([name, value]) => (BUILT_IN_TYPES.has(name) ? value : [name, value])),
    ),
    'base64',
  );

function fromRow(row: Record<string, SQLOutputValue>): StoredInquiry {
  return {
    ...(JSON.parse(String(row.content)) as Inquiry),
    reference: String(row.reference),
    receivedAt: new Date(Number(row.received_at)),
    mail: {
      sentAt: row.sent_at === null ? undefined : new Date(Number(row.sent_at)),
      attempts: Number(row.attempts),
      error: row.error?.toString(),
    },
  };
}

export class Inquiries {
  private readonly database: DatabaseSync;
  private readonly statement: Statements;

  constructor(database: DatabaseSync) {
    this.database = database;
    this.statement = statementsOf(database);
  }

  /** The reference of the inquiry that these answers repeat. Changed answers repeat nothing, whatever their id. */
  repeatOf(answers: Answers, submissionId: string | undefined, now = Date.now()): string | undefined {
    const [condition, value] = submissionId
      ? ['submission_id = ?', submissionId]
      : ['received_at > ?', now - REPEAT_WINDOW_MS];
    const query = this.statement(`SELECT reference FROM inquiries WHERE fingerprint = ? AND ${condition}`);
    return query.get(fingerprintOf(answers), value)?.reference?.toString();
  }

  /** The reference of the latest inquiry that was sent with this id. */
  latestWith(submissionId: string): string | undefined {
    const query = this.statement('SELECT reference FROM inquiries WHERE submission_id = ? ORDER BY id DESC LIMIT 1');
    return query.get(submissionId)?.reference?.toString();
  }

  /** The name of every field that any inquiry answers, in the order in which they first came. */
  fieldNames(): string[] {
    const rows = this.statement("SELECT DISTINCT key FROM inquiries, json_each(content, '$.answers')").all();
    return rows.map(({ key }) => String(key));
  }

  /** Commits the inquiry together with its place in the outbox, and returns its reference. */
  add(inquiry: Inquiry, submissionId: string | undefined, now = Date.now()): string {
    return transaction(this.database, () => {
      let reference = newReference();
      while (this.find(reference)) reference = newReference();
      this.statement(
        'INSERT INTO inquiries (reference, received_at, submission_id, fingerprint, content) VALUES (?, ?, ?, ?, ?)',
      ).run(reference, now, submissionId ?? null, fingerprintOf(inquiry.answers), JSON.stringify(inquiry));
      this.statement('INSERT INTO outbox (id, due_at) VALUES (last_insert_rowid(), ?)').run(now);
      return reference;
    });
  }

  find(reference: string): StoredInquiry | undefined {
    const row = this.statement(`${SELECT} WHERE reference = ?`).get(reference);
    return row && fromRow(row);
  }

  /** Oldest first, one at a time. */
  *all(): Generator<StoredInquiry> {
    for (const row of this.statement(`${SELECT} ORDER BY id`).iterate()) yield fromRow(row);
  }

  delete(reference: string): void {
    this.statement('DELETE FROM inquiries WHERE reference = ?').run(reference);
  }

  /** Returns how many there were. */
  deleteBefore(date: Date): number {
    return Number(this.statement('DELETE FROM inquiries WHERE received_at < ?').run(date.getTime()).changes);
  }
}
