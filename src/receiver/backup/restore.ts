/**
 * A restore adds to what is there. So it loses nothing that came after the backup, brings back nothing that was erased
 * since, and can be run again if it is cut off.
 */
import { insert, oneOf, pause, type Database, type SqlRow } from '../store/database.ts';
import { erasedNameOf, eraseLeads, isErased, removeLeads } from '../store/erasure.ts';
import { deriveFromInquiries } from '../store/leads.ts';
import { Outbox } from '../store/outbox.ts';
import { FIGURES } from '../store/totals.ts';
import type { LeadRecord, Line, RowsRecord } from './format.ts';

export interface Restored {
  /** How many leads were added, or replaced by a later state. */
  added: number;
  /** How many were left out, as they have been erased since. */
  erased: number;
}

/** Column names come from the file, so only plain ones may reach a statement. Ids are given anew. */
const columnsOf = (row: SqlRow): SqlRow =>
  Object.fromEntries(Object.entries(row).filter(([name]) => /^[a-z_]+$/.test(name) && name !== 'id'));

function insertRow(database: Database, table: string, row: SqlRow, onConflict: string): void {
  const columns = Object.keys(columnsOf(row));
  const sql = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()}) ON CONFLICT DO ${onConflict}`;
  database.query(sql, ...Object.values(columnsOf(row)));
}

const ON_CONFLICT: Record<RowsRecord['table'], string> = {
  erased: 'NOTHING',
  users: 'NOTHING',
  // It names the services that are gone. The receiver adds today's again.
  questionnaires: 'UPDATE SET questionnaire = excluded.questionnaire',
  deleted_totals: `UPDATE SET ${FIGURES.map((figure) => `${figure} = max(${figure}, excluded.${figure})`).join()}`,
  // The webhook's other side knows the old secret.
  state: 'UPDATE SET value = excluded.value',
};

function restoreRows(database: Database, { table, rows }: RowsRecord): void {
  if (!Object.hasOwn(ON_CONFLICT, table)) return;
  for (const row of rows) {
    if (table === 'users' && isErased(database, erasedNameOf(String(row.email)))) continue;
    insertRow(database, table, row, ON_CONFLICT[table]);
  }
}

function insertLead(database: Database, { lead, inquiries, deliveries, events }: LeadRecord): void {
  const hasAssignee = database.query('SELECT 1 FROM users WHERE email = ?', lead.assignee ?? '').length > 0;
  // Whoever was warned back then may have forgotten, so the team is warned anew.
  const id = insert(database, 'leads', { ...columnsOf(lead), warned_at: null, ...(!hasAssignee && { assignee: '' }) });
  for (const row of inquiries) {
    const inquiry = insert(database, 'inquiries', { ...columnsOf(row), lead: id });
    for (const delivery of deliveries.filter((one) => one.inquiry === row.id)) {
      insertRow(database, 'deliveries', { ...delivery, inquiry }, 'NOTHING');
    }
    new Outbox(database).forgetAddresses(inquiry);
  }
  for (const event of events) insert(database, 'events', { ...columnsOf(event), lead: id });
  deriveFromInquiries(database, id, String(lead.current));
}

function restoreLead(database: Database, record: LeadRecord, restored: Restored): void {
  const references = record.inquiries.map(({ reference }) => String(reference));
  if (references.some((reference) => isErased(database, reference))) {
    restored.erased += 1;
    return;
  }
  const [condition, ...values] = oneOf('reference', references);
  const sql = `SELECT id, changed_at FROM leads WHERE id IN (SELECT lead FROM inquiries WHERE ${condition})`;
  const [present] = database.query<{ id: number; changed_at: number }>(sql, ...values);
  if (present) {
    const known = database.query<{ reference: string }>('SELECT reference FROM inquiries WHERE lead = ?', present.id);
    const isBehind = present.changed_at < Number(record.lead.changed_at);
    if (!isBehind || known.some(({ reference }) => !references.includes(reference))) return;
    removeLeads(database, [present.id]);
  }
  insertLead(database, record);
  restored.added += 1;
}

export async function restore(database: Database, batches: AsyncIterable<Line[]>): Promise<Restored> {
  const restored = { added: 0, erased: 0 };
  for await (const lines of batches) {
    await database.write(() => {
      for (const line of lines) {
        if ('table' in line) restoreRows(database, line);
        if ('lead' in line) restoreLead(database, line, restored);
      }
    });
    await pause();
  }
  // The backup may be the newer of the two, and know of erasures that this database has missed.
  const missed = await eraseLeads(database, ['reference IN (SELECT name FROM erased)'], { keepsTotals: false });
  if (missed > 0) await database.wipe();
  return restored;
}
