/** What a colleague can do with leads. Each change enters the history, and all but keeping can be undone. */
import { randomUUID } from 'node:crypto';
import { oneOf, writeInBatches, type Database } from './database.ts';
import { addEvent, historyOf, latestEvent, markChanged, type LeadEvent } from './history.ts';
import { isColleague } from './colleagues.ts';
import { inquiriesOfLead } from './inquiries.ts';
import { selectLeads, updateLead, type Lead } from './leads.ts';
import { Outbox, type Destination } from './outbox.ts';
import { monthsAfter, WARNING_MS } from './retention.ts';
import { indexLead } from './search.ts';
import { isOpen } from './stages.ts';

export interface Change {
  kind: Exclude<LeadEvent['kind'], 'reverted'>;
  /** A stage, a colleague's address or nothing, `yes` or `no` for spam, a note, or the reason for keeping. */
  value: string;
}

export interface Circumstances {
  database: Database;
  /** The colleague's name. */
  actor: string;
  /** Where a lead goes that turns out to be no spam. */
  destinationsOf(form: string): Destination[];
  retentionOf(form: string): number;
}

const IN_TALKS = ['contacted', 'offered', 'won'];

function currentValue(database: Database, lead: Lead, kind: Change['kind']): string {
  if (kind === 'spam') return lead.isSpam ? 'yes' : 'no';
  if (kind === 'stage' || kind === 'assignee') return lead[kind];
  // So that a second tap on the button adds nothing.
  const last = historyOf(database, lead.id).at(-1);
  const isRecent = last?.kind === kind && Date.now() - last.at < 60_000;
  return isRecent ? last.value : '';
}

function setStage({ database }: Circumstances, lead: Lead, stage: string, now: number): void {
  updateLead(database, lead.id, { stage, finished_at: isOpen(stage) ? null : now });
  // Its date may be long past, and a slip of the finger must not cost a contract.
  if (lead.stage === 'won' && lead.deleteAt) {
    updateLead(database, lead.id, { delete_at: Math.max(+lead.deleteAt, now + WARNING_MS), warned_at: null });
  }
  // Should mail be set up one day, this one need not be sent.
  if (!isOpen(stage)) new Outbox(database).cancel(lead.id, 'none');
}

function setSpam({ database, destinationsOf }: Circumstances, lead: Lead, isSpam: boolean, now: number): void {
  updateLead(database, lead.id, { is_spam: Number(isSpam) });
  const outbox = new Outbox(database);
  if (isSpam) return outbox.cancel(lead.id);
  if (!isOpen(lead.stage)) return;
  // If the team had it at an address of that time, today's addresses need it no more.
  const { id, form, deliveries } = lead.inquiry;
  const destinations = destinationsOf(form);
  const isFormer = (sent: Destination): boolean =>
    !destinations.some(({ channel, address }) => channel === sent.channel && address === sent.address);
  const done = deliveries.filter((one) => one.sentAt && !one.inDigest && isFormer(one)).map(({ channel }) => channel);
  const open = destinations.filter(({ channel }) => !done.includes(channel));
  if (open.length > 0 || destinations.length === 0) outbox.release(id, open, now);
}

/** Returns whether that changed anything. */
function apply(circumstances: Circumstances, lead: Lead, { kind, value }: Change, action: string): boolean {
  const { database, actor, retentionOf } = circumstances;
  const previous = currentValue(database, lead, kind);
  if (previous === value) return false;
  // Whoever has been in touch has seen that it is no spam.
  if (kind === 'stage' && IN_TALKS.includes(value)) apply(circumstances, lead, { kind: 'spam', value: 'no' }, action);
  const now = Date.now();
  addEvent(database, lead.id, { at: now, actor, kind, value, previous, action });

  if (kind === 'stage') setStage(circumstances, lead, value, now);
  if (kind === 'spam') setSpam(circumstances, lead, value === 'yes', now);
  if (kind === 'assignee') updateLead(database, lead.id, { assignee: value });
  if (kind === 'kept' && lead.deleteAt) {
    const deleteAt = Math.max(+lead.deleteAt, monthsAfter(now, retentionOf(lead.inquiry.form)));
    updateLead(database, lead.id, { delete_at: deleteAt, warned_at: null });
  }
  if (kind === 'note' || kind === 'kept') indexLead(database, lead.id, inquiriesOfLead(database, lead.id));
  return true;
}

/** Returns how many leads it changed, and the `action` by which that can be undone. */
export async function changeLeads(
  circumstances: Circumstances,
  ids: number[],
  change: Change,
): Promise<{ count: number; action: string }> {
  const { database } = circumstances;
  const action = randomUUID();
  let count = 0;
  await writeInBatches(database, ids, (batch) => {
    for (const lead of selectLeads(database, oneOf('id', batch)))
      count += Number(apply(circumstances, lead, change, action));
  });
  return { count, action };
}

/** Leaves a lead alone that somebody has changed again since. Returns how many it took back. */
export async function undo(circumstances: Circumstances, action: string): Promise<number> {
  const { database } = circumstances;
  const sql =
    "SELECT * FROM events WHERE action = ? AND kind IN ('stage', 'assignee', 'spam', 'note') ORDER BY id DESC";
  const events = database.query<LeadEvent & Change & { id: number; lead: number }>(sql, action);
  const undone = new Set<number>();
  await writeInBatches(database, events, (batch) => {
    for (const { id, lead: leadId, kind, previous } of batch) {
      const [lead] = selectLeads(database, ['id = ?', leadId]);
      if (lead && kind === 'note') {
        database.query('DELETE FROM events WHERE id = ?', id);
        indexLead(database, leadId, inquiriesOfLead(database, leadId));
        markChanged(database, leadId, Date.now());
        undone.add(leadId);
      } else if (lead && latestEvent(database, leadId, kind)?.action === action) {
        const hasLeft = kind === 'assignee' && !isColleague(database, previous);
        if (apply(circumstances, lead, { kind, value: hasLeft ? '' : previous }, randomUUID())) undone.add(leadId);
      }
    }
  });
  return undone.size;
}
