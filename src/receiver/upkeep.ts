/** What is done each day: deleting what is due, and warning the team of what is going to be. */
import type { ReceiverContext } from './context.ts';
import { composeWarning } from './delivery/message.ts';
import { oneOf, readState, writeState } from './store/database.ts';
import { eraseLeads } from './store/erasure.ts';
import { idsOfLeads, selectLeads } from './store/leads.ts';
import { DAY_MS, expired, markWarned, unwarned, voidWarningsAfter } from './store/retention.ts';
import { inquiryCount } from './warnings.ts';

const HOUR_MS = 3_600_000;
/** A longer gap between two runs is a jump of the clock, or a stop during which nobody could act on a warning. */
const LONGEST_GAP_MS = 30 * DAY_MS;
const MOST_LISTED = 300;

function followClock({ database, dispatcher }: ReceiverContext, now: number): void {
  const last = readState<number>(database, 'clock') ?? now;
  voidWarningsAfter(database, now - last > LONGEST_GAP_MS ? 0 : now);
  if (now < last) dispatcher.forgetFutureTimes(now);
  writeState(database, 'clock', now);
}

/** Returns false if there is something to tell, and neither mail nor webhook has taken it. */
async function warnTeam({ database, dispatcher, surroundings }: ReceiverContext, now: number): Promise<boolean> {
  if (dispatcher.destinations().length === 0 || idsOfLeads(database, unwarned(now)).length === 0) return true;
  const ids = idsOfLeads(database, unwarned(now, { lookAhead: true }));
  // Spam comes last, so that it cannot push a real lead off the list.
  const sql = `SELECT id FROM leads WHERE ${oneOf('id', ids)[0]} ORDER BY is_spam, delete_at LIMIT ${MOST_LISTED}`;
  const listed = database.query<{ id: number }>(sql, JSON.stringify(ids)).map(({ id }) => id);
  const leads = selectLeads(database, oneOf('id', listed)).reverse();

  const isTold = await dispatcher.warn({
    message: composeWarning(leads, ids.length, surroundings(), now),
    references: leads.map(({ reference }) => reference),
    inCharge: leads.flatMap(({ assignee }) => assignee || []),
  });
  if (isTold) await markWarned(database, ids, now);
  return isTold;
}

/** Returns when it should run next. */
export async function runUpkeep(context: ReceiverContext): Promise<number> {
  const { database } = context;
  const now = Date.now();
  await database.write(() => followClock(context, now));

  const count = await eraseLeads(database, expired(now));
  if (count > 0) {
    console.log(`Deleted ${inquiryCount(count)}, as the privacy notice promises.`);
    await database.wipe();
  }
  const tomorrow = now - (now % DAY_MS) + DAY_MS;
  return (await warnTeam(context, now)) ? tomorrow : Math.min(tomorrow, now + HOUR_MS);
}
