import { createHash, randomInt } from 'node:crypto';
import { withBlanks, type Answers } from '../../inquiry/answers.ts';
import type { Row } from '../../inquiry/brief.ts';
import { ALWAYS_STORED } from '../../inquiry/fields.ts';
import type { Source } from '../../inquiry/source.ts';
import type { Database, SqlValue } from './database.ts';
import { deliveriesOf, type Delivery } from './outbox.ts';

export interface Inquiry {
  answers: Answers;
  language: string;
  /** Whether the honeypot field was filled, and the owner has not marked it as genuine since. */
  suspectedSpam: boolean;
  /** `subject` and `brief` are stored, so that they keep the labels and prices of the day it arrived. */
  subject: string;
  brief: Row[];
  /** The reference of an earlier send of the same inquiry, with other answers. */
  corrects?: string;
  source?: Source;
}

export type InquiryStatus = 'open' | 'handled' | 'spam';

export interface StoredInquiry extends Inquiry {
  id: number;
  reference: string;
  receivedAt: Date;
  status: InquiryStatus;
  handledAt?: Date;
  /** When it was first delivered, read or exported. */
  seenAt?: Date;
  /** Absent for inquiries that were stored in database format 1. */
  deleteAt?: Date;
  deliveries: Delivery[];
}

interface InquiryRow {
  id: number;
  reference: string;
  received_at: number;
  status: InquiryStatus;
  content: string;
  handled_at: number | null;
  seen_at: number | null;
  delete_at: number | null;
}

/** A condition on the table of inquiries, and the values for it. */
export type Filter = [condition: string, ...values: SqlValue[]];

export interface MonthlyCount {
  month: string;
  filledBy: string;
  count: number;
}

/** How long the same answers without a `submissionId` count as a repeat. */
export const REPEAT_WINDOW_MS = 10 * 60_000;

/** Rows per query, so that a long export or deletion does not block incoming posts. */
export const BATCH = 500;

/** No vowels, which would spell words, and nothing that looks like another character. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

/** Such as `K7QM-2XWD`. It is random, so it does not tell how many inquiries arrive. */
function newReference(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return `${group()}-${group()}`;
}

const REFERENCE = new RegExp(`^[${ALPHABET}]{4}-[${ALPHABET}]{4}$`);

export const isReference = (text: string): boolean => REFERENCE.test(text);

/** A hash that finds repeats. The fields that every inquiry has count by position, and the others by name. */
function fingerprintOf(answers: Answers): string {
  const values = Object.entries(withBlanks(answers)).map(([name, value]) =>
    ALWAYS_STORED.has(name) ? value : [name, value],
  );
  return createHash('sha256').update(JSON.stringify(values)).digest('base64');
}

const dateOf = (time: number | null): Date | undefined => (time === null ? undefined : new Date(time));

/** Call the methods that change anything within `Database.write`. */
export class Inquiries {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  private select(rest: string, ...values: SqlValue[]): StoredInquiry[] {
    return this.database.query<InquiryRow>(`SELECT * FROM inquiries ${rest}`, ...values).map((row) => ({
      ...(JSON.parse(row.content) as Inquiry),
      id: row.id,
      reference: row.reference,
      receivedAt: new Date(row.received_at),
      status: row.status,
      suspectedSpam: row.status === 'spam',
      handledAt: dateOf(row.handled_at),
      seenAt: dateOf(row.seen_at),
      deleteAt: dateOf(row.delete_at),
      deliveries: deliveriesOf(this.database, row.id),
    }));
  }

  private referenceWhere(rest: string, ...values: SqlValue[]): string | undefined {
    return this.database.query<InquiryRow>(`SELECT reference FROM inquiries WHERE ${rest}`, ...values)[0]?.reference;
  }

  /** The reference of the inquiry that these answers repeat. Changed answers repeat nothing, whatever their id. */
  repeatOf(answers: Answers, submissionId: string | undefined, now = Date.now()): string | undefined {
    return submissionId
      ? this.referenceWhere('fingerprint = ? AND submission_id = ?', fingerprintOf(answers), submissionId)
      : this.referenceWhere('fingerprint = ? AND received_at > ?', fingerprintOf(answers), now - REPEAT_WINDOW_MS);
  }

  /** The reference of the latest inquiry that was sent with this id. */
  latestWith(submissionId: string): string | undefined {
    return this.referenceWhere('submission_id = ? ORDER BY id DESC LIMIT 1', submissionId);
  }

  /** The name of every field that any inquiry answers, in the order in which they first came. */
  fieldNames(): string[] {
    const sql = "SELECT DISTINCT key FROM inquiries, json_each(content, '$.answers')";
    return this.database.query<{ key: string }>(sql).map(({ key }) => key);
  }

  add(
    inquiry: Inquiry,
    submissionId: string | undefined,
    now: number,
    deleteAt: number,
  ): { id: number; reference: string } {
    let reference = newReference();
    while (this.referenceWhere('reference = ?', reference)) reference = newReference();
    const [{ id }] = this.database.query(
      `INSERT INTO inquiries (reference, received_at, submission_id, fingerprint, content, status, delete_at)
       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      reference,
      now,
      submissionId ?? null,
      fingerprintOf(inquiry.answers),
      JSON.stringify(inquiry),
      inquiry.suspectedSpam ? 'spam' : 'open',
      deleteAt,
    ) as [{ id: number }];
    if (!inquiry.suspectedSpam) this.addToMonthlyCount(inquiry, new Date(now));
    return { id, reference };
  }

  /** The counts say nothing about a person, so they outlast the inquiries. */
  private addToMonthlyCount({ source, corrects }: Inquiry, receivedAt: Date): void {
    if (corrects) return;
    const sql = 'INSERT INTO monthly_counts VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1';
    this.database.query(sql, receivedAt.toISOString().slice(0, 7), source?.filledBy ?? '');
  }

  countsSince(month: string): MonthlyCount[] {
    return this.database.query(
      'SELECT month, filled_by AS filledBy, count FROM monthly_counts WHERE month >= ?',
      month,
    );
  }

  find(reference: string): StoredInquiry | undefined {
    return this.select('WHERE reference = ?', reference)[0];
  }

  withId(id: number): StoredInquiry | undefined {
    return this.select('WHERE id = ?', id)[0];
  }

  /** Oldest first. Nothing stays open between batches, so a slow reader holds nobody up. */
  *all(): Generator<StoredInquiry> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const batch = this.select(`WHERE id > ? ORDER BY id LIMIT ${BATCH}`, after);
      yield* batch;
      after = batch.at(-1)?.id;
    }
  }

  /** Newest first. */
  before(id: number, limit: number, [condition, ...values]: Filter): StoredInquiry[] {
    return this.select(`WHERE id < ? AND (${condition}) ORDER BY id DESC LIMIT ?`, id, ...values, limit);
  }

  /** Stops counting at `limit`. */
  count([condition, ...values]: Filter, limit = -1): number {
    const sql = `SELECT count(*) AS count FROM (SELECT 1 FROM inquiries WHERE ${condition} LIMIT ?)`;
    return this.database.query<{ count: number }>(sql, ...values, limit)[0]?.count ?? 0;
  }

  /** Also releases it from spam. */
  setStatus(inquiry: StoredInquiry, status: Exclude<InquiryStatus, 'spam'>, now = Date.now()): void {
    const sql = 'UPDATE inquiries SET status = ?, handled_at = ?, seen_at = coalesce(seen_at, ?) WHERE id = ?';
    this.database.query(sql, status, status === 'handled' ? now : null, now, inquiry.id);
    if (inquiry.suspectedSpam) this.addToMonthlyCount(inquiry, inquiry.receivedAt);
  }

  markSeen([condition, ...values]: Filter, now = Date.now()): void {
    this.database.query(`UPDATE inquiries SET seen_at = ? WHERE seen_at IS NULL AND (${condition})`, now, ...values);
  }

  /** Deletes one batch at most, and returns how many that were. */
  delete([condition, ...values]: Filter): number {
    const sql = `DELETE FROM inquiries WHERE id IN (SELECT id FROM inquiries WHERE ${condition} LIMIT ${BATCH}) RETURNING id`;
    return this.database.query(sql, ...values).length;
  }
}
