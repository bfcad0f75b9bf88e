/** What a form asks to be done with one lead or with several. Both go the same way. */
import { html } from 'hono/html';
import { hidden, messagePage } from '../accounts/frame.ts';
import { postedText, type TeamContext } from '../accounts/page.ts';
import { findUser } from '../accounts/users.ts';
import { messageOf } from '../errors.ts';
import { retentionOf } from '../hosting/manifest.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import type { Html } from '../receiver/html-page.ts';
import { changeLeads, type Change, type Circumstances } from '../receiver/store/changes.ts';
import { allOf, oneOf, type Filter } from '../receiver/store/database.ts';
import { eraseLeads } from '../receiver/store/erasure.ts';
import { countLeads, idsOfLeads, selectLeads, type Lead } from '../receiver/store/leads.ts';
import { isOpen, STAGES } from '../receiver/store/stages.ts';
import type { Done } from './confirmations.ts';
import { MAX_NOTE } from './lead-page.ts';
import { filterOf } from './listing.ts';
import { listAddress, placeOf, queryOf, type Place } from './place.ts';
import { erasePage, keepPage, type Question } from './questions.ts';

const EXAMPLES = 10;

interface Selection {
  filter: Filter;
  /** Hidden controls that say the same again. */
  controls: Html;
}

/** The rows that are ticked, or the whole list as it was when the colleague saw it. */
async function selectionOf(c: TeamContext, context: ReceiverContext, place: Place): Promise<Selection> {
  const form = await c.req.formData();
  const upTo = Number(form.get('upTo'));
  if (upTo > 0) return { filter: allOf(filterOf(context, place), ['id <= ?', upTo]), controls: hidden('upTo', upTo) };
  const ids = form.getAll('lead').map(Number).filter(Number.isSafeInteger);
  return { filter: oneOf('id', ids), controls: html`${ids.map((id) => hidden('lead', id))}` };
}

/** `choice` is a control's value, such as `stage:won`. */
function changeOf({ database }: ReceiverContext, choice: string, text: string): Change | undefined {
  const [, kind, value = ''] = /^(\w+):?(.*)$/.exec(choice) ?? [];
  if (kind === 'stage' && STAGES.some((stage) => stage === value)) return { kind, value };
  if (kind === 'assignee' && (value === '' || findUser(database, value))) return { kind, value };
  if (kind === 'spam' && (value === 'yes' || value === 'no')) return { kind, value };
  if ((kind === 'note' || kind === 'keep') && text) return { kind: kind === 'keep' ? 'kept' : kind, value: text };
  return undefined;
}

const doneFor = ({ kind, value }: Change): Done['done'] =>
  kind === 'spam' && value === 'no' ? 'released' : kind === 'stage' ? (value as (typeof STAGES)[number]) : kind;

/** After these, the colleague is finished with the lead, and wants the next one. */
const isFinishing = ({ kind, value }: Change): boolean =>
  (kind === 'stage' && !isOpen(value)) || (kind === 'spam' && value === 'yes');

export const circumstancesOf = (c: TeamContext, { database, dispatcher, site }: ReceiverContext): Circumstances => ({
  database,
  actor: c.var.user.name,
  destinationsOf: (form) => dispatcher.destinations(form),
  retentionOf: (form) => retentionOf(site, form),
});

/** `lead` is the one on whose page the form stood. Without it, the form was the list's. */
export async function act(c: TeamContext, context: ReceiverContext, lead?: Lead): Promise<Response> {
  const { database } = context;
  const { page, user } = c.var;
  const { inbox, account } = page.text;
  const place = placeOf(c.req.query());
  const toList = (done?: Done): string => listAddress(page.root, place, done);
  const back = (done?: Done): string =>
    lead ? `${page.root}${lead.reference}/${queryOf(place, done)}${done ? '#work' : ''}` : toList(done);

  const posted = await postedText(c, 'change', 'text', 'inCharge', 'confirmed');
  const text = posted.text.replaceAll('\r\n', '\n').trim();
  if (posted.change === 'erase' && user.role !== 'admin')
    return c.html(messagePage(page, account.refused, account.onlyAdmins), 403);
  if (text.length > MAX_NOTE) return c.html(messagePage(page, account.refused, inbox.noteTooLong), 422);

  const { filter, controls }: Selection = lead
    ? { filter: ['id = ?', lead.id], controls: html`` }
    : await selectionOf(c, context, place);
  const count = countLeads(database, filter);
  if (count === 0) return c.redirect(toList({ done: 'noneChosen' }), 303);

  function question(): Question {
    const [won, others] = ["stage = 'won'", "stage != 'won'"].map((stage) =>
      selectLeads(database, allOf(filter, [stage]), EXAMPLES),
    );
    const path = `${lead ? `${lead.reference}/` : ''}change/${queryOf(place)}`;
    return { path, selection: controls, back: back(), count, examples: [...won!, ...others!].slice(0, EXAMPLES) };
  }
  if (posted.change === 'keep' && !text) return c.html(keepPage(page, question()));
  if (posted.change === 'erase' && !posted.confirmed) return c.html(erasePage(page, question()));
  if (posted.change === 'erase') {
    // What has changed since the question was asked is not what was confirmed.
    const erased = await eraseLeads(
      database,
      allOf(filter, ['changed_at <= ?', Number(posted.confirmed) || Date.now()]),
    );
    await database.wipe().catch((error: unknown) => console.error(messageOf(error)));
    return c.redirect(toList({ done: erased > 0 ? 'erased' : 'unchanged', count: erased }), 303);
  }

  const change = changeOf(context, posted.change === 'assign' ? `assignee:${posted.inCharge}` : posted.change, text);
  if (!change) return c.redirect(back({ done: 'unchanged' }), 303);
  const [circumstances, ids] = [circumstancesOf(c, context), idsOfLeads(database, filter)];
  if (text && change.value !== text) await changeLeads(circumstances, ids, { kind: 'note', value: text });
  const result = await changeLeads(circumstances, ids, change);
  context.schedule();
  const undo = change.kind === 'kept' ? '' : result.action;
  const done: Done = result.count > 0 ? { done: doneFor(change), count: result.count, undo } : { done: 'unchanged' };
  return c.redirect(isFinishing(change) ? toList(done) : back(done), 303);
}
