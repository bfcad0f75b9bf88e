/** The colleagues' accounts. Change one only within `Database.write`. */
import type { Settings } from '../receiver/settings.ts';
import type { Database } from '../receiver/store/database.ts';

export const ROLES = ['member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface User {
  /** In small letters. */
  email: string;
  /** The address, until they have given a name. */
  name: string;
  role: Role;
  /** Empty until they have chosen one. */
  language: string;
  /** `null` until they have followed their invitation. */
  passwordHash: string | null;
}

const SELECT = 'SELECT email, name, role, language, password_hash AS passwordHash FROM users';

/** As people paste it: with capitals, spaces, or a name before it. */
export const tidyEmail = (text: string): string =>
  text
    .normalize()
    .trim()
    .replace(/^[^<>]*<([^<>]*)>$|^mailto:/i, '$1')
    .toLowerCase();

export const isEmail = (text: string): boolean =>
  text.length <= 254 && /^[^\s@<>,;:"()]+@[^\s@<>,;:"()]+\.[^\s@<>,;:"().]+$/.test(text);

export const roleNamed = (name: unknown): Role | undefined => ROLES.find((role) => role === name);

export const allUsers = (database: Database): User[] => database.query(`${SELECT} ORDER BY name COLLATE NOCASE`);

export const findUser = (database: Database, email: string): User | undefined =>
  database.query<User>(`${SELECT} WHERE email = ?`, email)[0];

export const hasInbox = (database: Database, { inboxPassword }: Pick<Settings, 'inboxPassword'>): boolean =>
  Boolean(inboxPassword) || database.query('SELECT 1 FROM users LIMIT 1').length > 0;

/** One who is only invited does not count. */
export const hasAdmin = (database: Database): boolean =>
  database.query("SELECT 1 FROM users WHERE role = 'admin' AND password_hash IS NOT NULL LIMIT 1").length > 0;

/** Somebody who is there already keeps their role, unless one is given. */
export function addUser(database: Database, email: string, role?: Role): void {
  database.query("INSERT OR IGNORE INTO users VALUES (?, ?, 'member', '', NULL, ?)", email, email, Date.now());
  if (role) database.query('UPDATE users SET role = ? WHERE email = ?', role, email);
}

export function setProfile(
  database: Database,
  email: string,
  { name, language }: Pick<User, 'name' | 'language'>,
): void {
  database.query('UPDATE users SET name = ?, language = ? WHERE email = ?', name, language, email);
}

/** Ends all their sessions and links. */
export function setPassword(database: Database, email: string, hash: string): void {
  database.query('UPDATE users SET password_hash = ? WHERE email = ?', hash, email);
  database.query('DELETE FROM tokens WHERE email = ?', email);
}
