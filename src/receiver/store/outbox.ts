/** Which inquiries have yet to be mailed, and when to try next. */
import type { DatabaseSync, SQLTagStore } from 'node:sqlite';

/** Longer than any attempt lasts. */
const CLAIM_MS = 10 * 60_000;

export class Outbox {
  private readonly sql: SQLTagStore;

  constructor(database: DatabaseSync) {
    this.sql = database.createTagStore();
  }

  /** `Infinity` if everything has been mailed. */
  nextDueAt(): number {
    return Number(this.sql.get`SELECT min(due_at) AS due FROM outbox WHERE sent_at IS NULL`?.due ?? Infinity);
  }

  /** Takes the mail that has been due longest, and puts it off so that no other process sends it too. */
  claim(now: number): { reference: string; attempts: number } | undefined {
    // `all` runs the statement to its end, which is where a failed commit is reported.
    const [row] = this.sql.all`
      UPDATE outbox SET due_at = ${now + CLAIM_MS}, attempts = attempts + 1
      WHERE reference = (SELECT reference FROM outbox WHERE sent_at IS NULL AND due_at <= ${now} ORDER BY due_at LIMIT 1)
      RETURNING reference, attempts`;
    return row && { reference: String(row.reference), attempts: Number(row.attempts) };
  }

  markSent(reference: string, now: number): void {
    void this.sql.run`UPDATE outbox SET sent_at = ${now}, error = NULL WHERE reference = ${reference}`;
  }

  postpone(reference: string, dueAt: number, error: string): void {
    void this.sql.run`UPDATE outbox SET due_at = ${dueAt}, error = ${error} WHERE reference = ${reference}`;
  }

  makeAllDue(now: number): void {
    void this.sql.run`UPDATE outbox SET due_at = ${now} WHERE sent_at IS NULL AND due_at > ${now}`;
  }
}
