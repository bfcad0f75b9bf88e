/** When an inquiry goes: on the day that its visitor was promised, but never before somebody has seen it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database.ts';
import { BATCH, Inquiries, type Filter, type StoredInquiry } from './inquiries.ts';

export const DAY_MS = 86_400_000;

/** The start of the day, in UTC, that lies so many months away. A month that lacks that day gives its last. */
export function monthsAfter(time: number, months: number): number {
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

export const expired = (now: number): Filter => ['delete_at <= ? AND seen_at IS NOT NULL', now];

/** Still there after its day. One of format 1 has no day, and is held to today's period. */
export const overdue = (months: number, now: number): Filter => [
  'delete_at <= ? OR (delete_at IS NULL AND received_at < ?)',
  now,
  monthsAfter(now, -months) + DAY_MS,
];

export const isOverdue = ({ deleteAt, receivedAt }: StoredInquiry, months: number, now: number): boolean =>
  deleteAt ? +deleteAt <= now : +receivedAt < monthsAfter(now, -months) + DAY_MS;

/** Batch by batch, so that posts get their turn. Returns how many there were. */
export async function deleteAll(database: Database, filter: Filter): Promise<number> {
  const inquiries = new Inquiries(database);
  for (let total = 0; ; await sleep(40)) {
    const count = await database.write(() => inquiries.delete(filter));
    total += count;
    if (count < BATCH) return total;
  }
}
