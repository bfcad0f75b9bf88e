/**
 * A backup is JSON lines, gzipped, because Cloudflare can neither give out nor take in a database file. Its lines are a
 * head, the records, and an end. A record holds rows as the tables of the head's format have them.
 */
import type { SqlRow } from '../store/database.ts';

export interface Head {
  vorlageBackup: number;
}

/** All that belongs to one lead, so that it is written and restored as a whole. */
export interface LeadRecord {
  lead: SqlRow;
  inquiries: SqlRow[];
  deliveries: SqlRow[];
  events: SqlRow[];
}

/** A piece of an attached file, in Base64. A lead's pieces come straight before its record. */
export interface PieceRecord {
  piece: string;
  /** The inquiry's reference, and the file's name within it. */
  reference: string;
  file: string;
}

/** Sessions and links to join are left out. */
export const OTHER_TABLES = ['erased', 'users', 'questionnaires', 'deleted_totals', 'state'] as const;

export interface RowsRecord {
  table: (typeof OTHER_TABLES)[number];
  rows: SqlRow[];
}

export type Line = Head | LeadRecord | PieceRecord | RowsRecord | { end: true };
