/** What needs the owner's attention, for the terminal. */
import type { Database } from './store/database.ts';
import { countLeads } from './store/leads.ts';
import { Outbox } from './store/outbox.ts';
import { dueSoon, overdueWithoutDate, pastItsDate } from './store/retention.ts';

export const inquiryCount = (count: number): string => (count === 1 ? '1 inquiry' : `${count} inquiries`);

export function warnings(database: Database, retentionMonths: number, now = Date.now()): string[] {
  const outbox = new Outbox(database);
  const counts = {
    'Waiting for mail': outbox.waiting('mail', now),
    'Waiting for the webhook': outbox.waiting('webhook', now),
    'Not yet read by anybody': countLeads(database, ['read_at IS NULL']),
    'Open or unread, and soon to be deleted': countLeads(database, dueSoon(now)),
    'Overdue for deletion':
      countLeads(database, pastItsDate(now)) + countLeads(database, overdueWithoutDate(retentionMonths, now)),
  };
  return Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what}: ${inquiryCount(count)}.` : []));
}
