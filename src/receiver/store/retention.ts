/**
 * A won lead stays. Any other is deleted on the day that the privacy notice promised, but one that is open or unread
 * only once the team has known of that for two weeks. The filters here are on the table of leads.
 */
import { oneOf, writeInBatches, type Database, type Filter } from './database.ts';
import type { Lead } from './leads.ts';
import { IS_OPEN, isOpen } from './stages.ts';

export const DAY_MS = 86_400_000;
export const WARNING_MS = 14 * DAY_MS;
/** A day more, so that the two weeks are over when the date comes. */
const NOTICE_MS = WARNING_MS + DAY_MS;
/** A warning also names the leads of the week after, so that a steady stream of spam does not make one each day. */
const LOOK_AHEAD_MS = NOTICE_MS + 7 * DAY_MS;

/** The start of the day, in UTC, that lies so many months away. A month that lacks that day gives its last. */
export function monthsAfter(time: number, months: number): number {
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

const NOT_WON = "stage != 'won'";
const IS_LIVE = `(read_at IS NULL OR ${IS_OPEN})`;

export const expired = (now: number): Filter => [
  `${NOT_WON} AND delete_at <= ? AND (NOT ${IS_LIVE} OR warned_at <= ?)`,
  now,
  now - WARNING_MS,
];

/** What the team has to hear of now or, with `lookAhead`, within a week. */
export const unwarned = (now: number, { lookAhead = false } = {}): Filter => [
  `${NOT_WON} AND delete_at <= ? AND ${IS_LIVE} AND warned_at IS NULL`,
  now + (lookAhead ? LOOK_AHEAD_MS : NOTICE_MS),
];

/** What the team has been warned of, or is about to be. */
export const dueSoon = (now: number): Filter => [
  `${NOT_WON} AND delete_at <= ? AND ${IS_LIVE} AND (delete_at <= ? OR warned_at IS NOT NULL)`,
  now + LOOK_AHEAD_MS,
  now + NOTICE_MS,
];

const periodStart = (months: number, now: number): number => monthsAfter(now, -months) + DAY_MS;

/** Leads of database format 1 have no date, and are never deleted unasked. These are older than the current period. */
export const overdueWithoutDate = (months: number, now: number): Filter => [
  `${NOT_WON} AND delete_at IS NULL AND received_at < ?`,
  periodStart(months, now),
];

export const pastItsDate = (now: number): Filter => [`${NOT_WON} AND delete_at <= ?`, now];

export function isOverdue(
  { stage, deleteAt, receivedAt }: Pick<Lead, 'stage' | 'deleteAt' | 'receivedAt'>,
  months: number,
  now: number,
): boolean {
  if (stage === 'won') return false;
  return deleteAt ? +deleteAt <= now : +receivedAt < periodStart(months, now);
}

const isLive = ({ isRead, isSpam, stage }: Lead): boolean => !isRead || (!isSpam && isOpen(stage));

/** When it will in fact go, if nobody acts. */
export function deletionDate(lead: Lead, now: number): Date | undefined {
  if (lead.stage === 'won' || !lead.deleteAt) return undefined;
  const earliest = isLive(lead) ? Number(lead.warnedAt ?? now) + WARNING_MS : now;
  return new Date(Math.max(+lead.deleteAt, earliest));
}

export const isDueSoon = (lead: Lead, now: number): boolean =>
  isLive(lead) && Number(deletionDate(lead, now)) <= now + (lead.warnedAt ? LOOK_AHEAD_MS : NOTICE_MS);

export function markWarned(database: Database, ids: number[], now: number): Promise<void> {
  return writeInBatches(database, ids, (batch) => {
    const [condition, ...values] = oneOf('id', batch);
    database.query(`UPDATE leads SET warned_at = ? WHERE warned_at IS NULL AND ${condition}`, now, ...values);
  });
}

/** The team is then warned anew. */
export function voidWarningsAfter(database: Database, time: number): void {
  database.query('UPDATE leads SET warned_at = NULL WHERE warned_at > ?', time);
}
