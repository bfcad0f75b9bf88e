/** Writes a backup piece by piece, while the server goes on. */
import { SECRET_STATE } from '../delivery/webhook.ts';
import { streamOf } from '../streams.ts';
import { BATCH, pause, type Database, type SqlRow, type SqlValue } from '../store/database.ts';
import { FORMAT_VERSION } from '../store/migrations.ts';
import { OTHER_TABLES, type LeadRecord, type Line } from './format.ts';

const ROWS_PER_LINE = 1000;

function recordOf(database: Database, lead: SqlRow): LeadRecord {
  const rows = (rest: string): SqlRow[] => database.query(`SELECT * FROM ${rest}`, lead.id as SqlValue);
  return {
    lead,
    inquiries: rows('inquiries WHERE lead = ? ORDER BY id'),
    deliveries: rows('deliveries WHERE inquiry IN (SELECT id FROM inquiries WHERE lead = ?)'),
    events: rows('events WHERE lead = ? ORDER BY id'),
  };
}

export async function* backupLines(database: Database): AsyncGenerator<Line[]> {
  yield [{ vorlageBackup: FORMAT_VERSION }];
  for (const table of OTHER_TABLES) {
    // The rest of the state belongs to the machine.
    const rows = database
      .query<SqlRow>(`SELECT * FROM ${table}`)
      .filter(({ name }) => table !== 'state' || name === SECRET_STATE);
    while (rows.length > 0) yield [{ table, rows: rows.splice(0, ROWS_PER_LINE) }];
  }
  const leadsAfter = (id: SqlValue = 0): SqlRow[] =>
    database.query(`SELECT * FROM leads WHERE id > ? ORDER BY id LIMIT ${BATCH}`, id);
  for (let leads = leadsAfter(); leads.length > 0; leads = leadsAfter(leads.at(-1)?.id)) {
    // Another process may have deleted one just now.
    yield leads.map((lead) => recordOf(database, lead)).filter(({ inquiries }) => inquiries.length > 0);
    await pause();
  }
  yield [{ end: true }];
}

export function backupStream(database: Database): ReadableStream<Uint8Array> {
  async function* text(): AsyncGenerator<string> {
    for await (const lines of backupLines(database)) yield lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  }
  return streamOf(text()).pipeThrough(new CompressionStream('gzip'));
}
