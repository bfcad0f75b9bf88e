/** Takes a checked inquiry in: as a new lead, as a correction of one, or as a repeat. Call these within `Database.write`. */
import { createHash } from 'node:crypto';
import { withBlanks, type Answers } from '../../inquiry/answers.ts';
import { ALWAYS_STORED } from '../../inquiry/fields.ts';
import { INQUIRY } from '../../site/format.ts';
import { insert, type Database, type SqlValue } from './database.ts';
import { isErased } from './erasure.ts';
import { addEvent, latestEvent, markChanged } from './history.ts';
import type { Inquiry } from './inquiries.ts';
import { deriveFromInquiries, findLead, updateLead, type Lead } from './leads.ts';
import { newReference } from './references.ts';

/** How long the same answers without a `submissionId` count as a repeat. */
export const REPEAT_WINDOW_MS = 10 * 60_000;

/**
 * A hash that finds repeats. The fields that every inquiry has count by position, and the others by name. An inquiry
 * without files has the hash that it had in earlier formats.
 */
export function fingerprintOf(answers: Answers, form = INQUIRY, fileDigests: string[] = []): string {
  const values = Object.entries(withBlanks(answers)).map(([name, value]) =>
    ALWAYS_STORED.has(name) ? value : [name, value],
  );
  const all = [...values, ...(form === INQUIRY ? [] : [form]), ...fileDigests];
  return createHash('sha256').update(JSON.stringify(all)).digest('base64');
}

function referenceWhere(database: Database, rest: string, ...values: SqlValue[]): string | undefined {
  const sql = `SELECT reference FROM inquiries WHERE ${rest}`;
  return database.query<{ reference: string }>(sql, ...values)[0]?.reference;
}

/** The reference of the inquiry that these answers repeat. Changed answers repeat nothing, whatever their id. */
export function repeatOf(
  database: Database,
  fingerprint: string,
  submissionId?: string,
  now = Date.now(),
): string | undefined {
  return submissionId
    ? referenceWhere(database, 'fingerprint = ? AND submission_id = ?', fingerprint, submissionId)
    : referenceWhere(database, 'fingerprint = ? AND +received_at > ?', fingerprint, now - REPEAT_WINDOW_MS);
}

/** The reference of the latest inquiry that was sent with this id from this form. */
export const latestWith = (database: Database, submissionId: string, form: string): string | undefined =>
  referenceWhere(
    database,
    'submission_id = ? AND (SELECT form FROM leads WHERE id = lead) = ? ORDER BY id DESC LIMIT 1',
    submissionId,
    form,
  );

function unusedReference(database: Database): string {
  const reference = newReference();
  const isUsed = referenceWhere(database, 'reference = ?', reference) || isErased(database, reference);
  return isUsed ? unusedReference(database) : reference;
}

/** The visitor has written again, so the lead needs reading, even if it was put away. */
function correct(database: Database, lead: Lead, reference: string, now: number): void {
  updateLead(database, lead.id, { read_at: null, warned_at: null });
  if (['lost', 'closed'].includes(lead.stage)) {
    updateLead(database, lead.id, { stage: 'new', finished_at: null });
    addEvent(database, lead.id, { at: now, kind: 'stage', value: 'new', previous: lead.stage });
  }
  markChanged(database, lead.id, now);
  deriveFromInquiries(database, lead.id, reference);
}

/** A visitor who takes a correction back sends the earlier answers again. Those then count. */
export function noteRepeat(database: Database, reference: string, now = Date.now()): void {
  const lead = findLead(database, reference)!;
  if (lead.inquiry.reference === reference) return;
  addEvent(database, lead.id, { at: now, kind: 'reverted', value: reference });
  correct(database, lead, reference, now);
}

export interface Arrival {
  form: string;
  fingerprint: string;
  submissionId?: string;
  now: number;
  deleteAt: number;
}

export function addInquiry(
  database: Database,
  inquiry: Inquiry,
  { form, fingerprint, submissionId, now, deleteAt }: Arrival,
): { id: number; reference: string; isSpam: boolean } {
  const reference = unusedReference(database);
  const corrected = inquiry.corrects ? findLead(database, inquiry.corrects) : undefined;
  // One send that passes the trap shows a person, unless a colleague has said otherwise.
  const verdict = corrected && latestEvent(database, corrected.id, 'spam')?.value;
  const isSpam = verdict === 'yes' || (inquiry.suspectedSpam && (corrected?.isSpam ?? true));
  const arrival = { reference, received_at: now };
  const lead =
    corrected?.id ??
    insert(database, 'leads', {
      ...arrival,
      form,
      current: reference,
      changed_at: now,
      is_spam: Number(isSpam),
      delete_at: deleteAt,
    });
  const id = insert(database, 'inquiries', {
    ...arrival,
    lead,
    submission_id: submissionId ?? null,
    fingerprint,
    content: JSON.stringify(inquiry),
  });
  if (corrected) {
    updateLead(database, lead, { is_spam: Number(isSpam) });
    correct(database, corrected, reference, now);
  } else {
    deriveFromInquiries(database, lead, reference);
  }
  return { id, reference, isSpam };
}
