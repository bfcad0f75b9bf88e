/**
 * A restore adds to what is there. So it loses nothing that came after the backup, brings back nothing that was erased
 * since, and can be run again if it is cut off.
 */
import { UserError } from '../../errors.ts';
import { removeColleague, wasRemovedSince } from '../store/colleagues.ts';
import { pause, type Database } from '../store/database.ts';
import { eraseLeads, isErased } from '../store/erasure.ts';
import { StagedFile, Staging } from '../store/staging.ts';
import { FIGURES } from '../store/totals.ts';
import type { LeadRecord, Line, PieceRecord, RowsRecord } from './format.ts';
import { insertRow, mergeLead, type WaitingFiles } from './merge-lead.ts';

export interface Restored {
  /** How many leads were added, or have gained something. */
  added: number;
  /** How many were left out, as they have been erased since. */
  erased: number;
}

const ON_CONFLICT: Record<RowsRecord['table'], string> = {
  erased: 'UPDATE SET at = max(at, excluded.at)',
  users: 'UPDATE SET added_at = max(added_at, excluded.added_at)',
  // It names the services that are gone. The receiver adds today's again.
  questionnaires: 'UPDATE SET questionnaire = excluded.questionnaire',
  deleted_totals: `UPDATE SET ${FIGURES.map((figure) => `${figure} = max(${figure}, excluded.${figure})`).join()}`,
  // The webhook's other side knows the old secret, unless it has accepted this database's.
  state: 'UPDATE SET value = excluded.value',
};

function restoreRows(database: Database, { table, rows }: RowsRecord): void {
  if (!Object.hasOwn(ON_CONFLICT, table)) return;
  const isInUse = "SELECT 1 FROM deliveries WHERE channel = 'webhook' AND sent_at IS NOT NULL LIMIT 1";
  if (table === 'state' && database.query(isInUse).length > 0) return;
  for (const row of rows) {
    if (table === 'users' && wasRemovedSince(database, String(row.email), Number(row.added_at))) continue;
    insertRow(database, table, row, ON_CONFLICT[table]);
  }
}

function removeWhoHasLeft(database: Database): void {
  for (const { email, added_at } of database.query<{ email: string; added_at: number }>('SELECT * FROM users')) {
    if (wasRemovedSince(database, email, added_at)) removeColleague(database, email, '');
  }
}

function stagePiece(waiting: WaitingFiles, staging: Staging, { piece, reference, file }: PieceRecord): void {
  const files = waiting.get(reference) ?? new Map<string, StagedFile>();
  const staged = files.get(file) ?? new StagedFile(staging);
  waiting.set(reference, files.set(file, staged));
  staged.write(Buffer.from(piece, 'base64'));
  staged.end();
  if (!staged.isWhole) throw new UserError('there is no room for its files');
}

function discard(waiting: WaitingFiles): void {
  for (const files of waiting.values()) for (const staged of files.values()) staged.discard();
  waiting.clear();
}

function restoreLead(database: Database, record: LeadRecord, waiting: WaitingFiles, restored: Restored): void {
  if (record.inquiries.some(({ reference }) => isErased(database, String(reference)))) restored.erased += 1;
  else if (mergeLead(database, record, waiting)) restored.added += 1;
  discard(waiting);
}

export async function restore(database: Database, batches: AsyncIterable<Line[]>): Promise<Restored> {
  const restored = { added: 0, erased: 0 };
  const staging = new Staging(database);
  const waiting: WaitingFiles = new Map();
  function restoreLine(line: Line): void {
    if ('table' in line) restoreRows(database, line);
    if ('piece' in line) stagePiece(waiting, staging, line);
    if ('lead' in line) restoreLead(database, line, waiting, restored);
  }
  try {
    for await (const lines of batches) {
      await database.write(() => lines.forEach(restoreLine));
      await pause();
    }
  } finally {
    discard(waiting);
  }
  // The backup may be the newer of the two, and know of erasures that this database has missed.
  await database.write(() => removeWhoHasLeft(database));
  const missed = await eraseLeads(database, ['reference IN (SELECT name FROM erased)'], { keepsTotals: false });
  if (missed > 0) await database.wipe();
  return restored;
}
