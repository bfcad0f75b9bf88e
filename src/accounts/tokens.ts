/** The secrets in cookies and links. Only their hashes are stored, so the database lets nobody in. */
import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '../receiver/store/database.ts';
import { DAY_MS } from '../receiver/store/retention.ts';
import { findUser, type User } from './users.ts';

export const LIFETIMES = { session: 30 * DAY_MS, invitation: 7 * DAY_MS, reset: DAY_MS / 24 };
export type Purpose = keyof typeof LIFETIMES;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64');

/** Call it within `Database.write`. A new invitation takes the place of the one before. */
export function issueToken(database: Database, email: string, purpose: Purpose, now = Date.now()): string {
  database.query('DELETE FROM tokens WHERE expires_at <= ?', now);
  if (purpose === 'invitation') database.query('DELETE FROM tokens WHERE email = ? AND purpose = ?', email, purpose);
  const token = randomBytes(24).toString('hex');
  database.query('INSERT INTO tokens VALUES (?, ?, ?, ?)', hashOf(token), email, purpose, now + LIFETIMES[purpose]);
  return token;
}

function holderOf(database: Database, token: string, purposes: Purpose[]): User | undefined {
  const sql = 'SELECT email, purpose FROM tokens WHERE hash = ? AND expires_at > ?';
  const [found] = database.query<{ email: string; purpose: Purpose }>(sql, hashOf(token), Date.now());
  return found && purposes.includes(found.purpose) ? findUser(database, found.email) : undefined;
}

export const userOfSession = (database: Database, token: string): User | undefined =>
  holderOf(database, token, ['session']);

export const userOfLink = (database: Database, token: string): User | undefined =>
  holderOf(database, token, ['invitation', 'reset']);

export function revokeToken(database: Database, token: string): void {
  database.query('DELETE FROM tokens WHERE hash = ?', hashOf(token));
}

export function resetLinksOf(database: Database, email: string): number {
  const sql = "SELECT 1 FROM tokens WHERE email = ? AND purpose = 'reset' AND expires_at > ?";
  return database.query(sql, email, Date.now()).length;
}

/** `inbox` is the inbox's address. */
export const linkWith = (token: string, inbox: string): string => `${inbox}join/${token}/`;

/** Stands in each form of a session, and shows that the form came from one of that session's pages. */
export const formTokenOf = (session: string): string => hashOf(`form ${session}`);
