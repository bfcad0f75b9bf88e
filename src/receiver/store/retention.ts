/** An inquiry is deleted on the day that the privacy notice promised, but never before somebody has seen it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database.ts';
import { BATCH, Inquiries, type Filter, type StoredInquiry } from './inquiries.ts';

export const DAY_MS = 86_400_000;
const BATCH_PAUSE_MS = 40;

/** The start of the day, in UTC, that lies so many months away. A month that lacks that day gives its last. */
export function monthsAfter(time: number, months: number): number {
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

export const expired = (now: number): Filter => ['delete_at <= ? AND seen_at IS NOT NULL', now];

/** Past its deletion date, seen or not. Rows from database format 1 have no date, so the current period applies. */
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
  let total = 0;
  while (true) {
    const count = await database.write(() => inquiries.delete(filter));
    total += count;
    if (count < BATCH) return total;
    await sleep(BATCH_PAUSE_MS);
  }
}
