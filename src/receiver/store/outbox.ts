/** Which inquiries have yet to be mailed, and when to try next. */
import type { DatabaseSync } from 'node:sqlite';
import { statementsOf, type Statements } from './database.ts';

/** Longer than any attempt lasts. */
const CLAIM_MS = 10 * 60_000;

const CLAIM = `
  UPDATE outbox SET due_at = ?, attempts = attempts + 1
  WHERE id = (SELECT id FROM outbox WHERE sent_at IS NULL AND due_at <= ? ORDER BY due_at LIMIT 1)
  RETURNING (SELECT reference FROM inquiries WHERE inquiries.id = outbox.id) AS reference, attempts`;

const BY_REFERENCE = 'id = (SELECT id FROM inquiries WHERE reference = ?)';

export class Outbox {
  private readonly statement: Statements;

  constructor(database: DatabaseSync) {
    this.statement = statementsOf(database);
  }

  /** `Infinity` if everything has been mailed. */
  nextDueAt(): number {
    const row = this.statement('SELECT min(due_at) AS due FROM outbox WHERE sent_at IS NULL').get();
    return Number(row?.due ?? Infinity);
  }

  /** Takes the mail that has been due longest, and puts it off so that no other process sends it too. */
  claim(now: number): { reference: string; attempts: number } | undefined {
    // `all` runs the statement to its end, which is where a failed commit is reported.
    const [row] = this.statement(CLAIM).all(now + CLAIM_MS, now);
    return row && { reference: String(row.reference), attempts: Number(row.attempts) };
  }

  markSent(reference: string, now: number): void {
    this.statement(`UPDATE outbox SET sent_at = ?, error = NULL WHERE ${BY_REFERENCE}`).run(now, reference);
  }

  postpone(reference: string, dueAt: number, error: string): void {
    this.statement(`UPDATE outbox SET due_at = ?, error = ? WHERE ${BY_REFERENCE}`).run(dueAt, error, reference);
  }

  makeAllDue(now: number): void {
    this.statement('UPDATE outbox SET due_at = ? WHERE sent_at IS NULL AND due_at > ?').run(now, now);
  }
}
