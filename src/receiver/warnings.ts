/** What needs the owner's attention, for the terminal. */
import type { Database } from './store/database.ts';
import { Inquiries } from './store/inquiries.ts';
import { Outbox } from './store/outbox.ts';
import { overdue } from './store/retention.ts';

export const inquiryCount = (count: number): string => (count === 1 ? '1 inquiry' : `${count} inquiries`);

export function warnings(database: Database, retentionMonths: number, now = Date.now()): string[] {
  const inquiries = new Inquiries(database);
  const outbox = new Outbox(database);
  const counts = {
    'Waiting for mail': outbox.waiting('mail', now),
    'Waiting for the webhook': outbox.waiting('webhook', now),
    'Not yet seen by anybody': inquiries.count(['seen_at IS NULL']),
    'Overdue for deletion': inquiries.count(overdue(retentionMonths, now)),
  };
  return Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what}: ${inquiryCount(count)}.` : []));
}
