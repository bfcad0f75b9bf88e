/** What the store has to know of the team's accounts. Call `removeColleague` within `Database.write`. */
import { createHash } from 'node:crypto';
import type { Database } from './database.ts';
import { addEvent } from './history.ts';
import { idsOfLeads, updateLead } from './leads.ts';

/** The table `erased` keeps a hash of a removed account's address, so that it names nobody. */
const erasedNameOf = (email: string): string => createHash('sha256').update(email).digest('base64');

export const isColleague = (database: Database, email: string): boolean =>
  database.query('SELECT 1 FROM users WHERE email = ?', email).length > 0;

/** A person may be removed and invited again, so the times decide. */
export const wasRemovedSince = (database: Database, email: string, time: number): boolean =>
  database.query('SELECT 1 FROM erased WHERE name = ? AND at > ?', erasedNameOf(email), time).length > 0;

/** Their sessions and links go with them, and their leads have nobody in charge. */
export function removeColleague(database: Database, email: string, actor: string): void {
  const now = Date.now();
  for (const id of idsOfLeads(database, ['assignee = ?', email])) {
    updateLead(database, id, { assignee: '' });
    addEvent(database, id, { at: now, actor, kind: 'assignee', value: '', previous: email });
  }
  database.query('DELETE FROM users WHERE email = ?', email);
  database.query('REPLACE INTO erased VALUES (?, ?)', erasedNameOf(email), now);
}
