/** The list and the leads, and what their forms post to. */
import { Hono } from 'hono';
import { postedText, type TeamContext, type TeamEnv } from '../accounts/page.ts';
import { allUsers } from '../accounts/users.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import { undo } from '../receiver/store/changes.ts';
import { historyOf } from '../receiver/store/history.ts';
import { inquiriesOfLead } from '../receiver/store/inquiries.ts';
import { findLead, idsOfLeads, markRead, type Lead } from '../receiver/store/leads.ts';
import { markWarned, unwarned } from '../receiver/store/retention.ts';
import { act, circumstancesOf } from './actions.ts';
import { confirmationOf } from './confirmations.ts';
import { filesOfLead } from './files.ts';
import { historyList } from './history.ts';
import { leadPage } from './lead-page.ts';
import { listPage } from './list-page.ts';
import { listingOf } from './listing.ts';
import { noticesFor } from './notices.ts';
import { listAddress, placeOf, queryOf } from './place.ts';
import { formsFor } from './words.ts';

/** Not for `HEAD`, or a page that the browser loads ahead on a guess. */
const isLookedAt = ({ req }: TeamContext): boolean => req.method === 'GET' && !req.header('Sec-Purpose');

export function leadRoutes(context: ReceiverContext): Hono<TeamEnv> {
  const { database, dispatcher, storage } = context;
  const app = new Hono<TeamEnv>();
  const leadOf = (c: TeamContext): Lead | undefined => findLead(database, c.req.param('reference') ?? '');
  // On a full disk, everything can still be read.
  const carryOn = (): void => storage.noteFailure();

  app.get('/', async (c) => {
    const { page } = c.var;
    // The notice on this page warns the team too, where no mail or webhook has.
    if (isLookedAt(c))
      await markWarned(database, idsOfLeads(database, unwarned(Date.now())), Date.now()).catch(carryOn);
    const listing = listingOf(context, { ...placeOf(c.req.query()), row: 0 });
    const notices = await noticesFor(context, page, listing.place.view);
    const done = confirmationOf(page, c.req.query(), `undo/${queryOf(listing.place)}`);
    return c.html(listPage(page, listing, allUsers(database), formsFor(context, page), notices, done));
  });

  app.post('/change/', (c) => act(c, context));

  app.post('/retry/', async (c) => {
    await database.write(() => dispatcher.retryNow(Date.now()));
    context.schedule();
    return c.redirect(`${c.env.root}?view=waiting&done=retrying`, 303);
  });

  async function takeBack(c: TeamContext): Promise<Response> {
    const { action } = await postedText(c, 'action');
    const count = action ? await undo(circumstancesOf(c, context), action) : 0;
    context.schedule();
    const [place, lead] = [placeOf(c.req.query()), leadOf(c)];
    const done = { done: count > 0 ? 'undone' : 'unchanged', count };
    return c.redirect(
      lead ? `${c.env.root}${lead.reference}/${queryOf(place, done)}` : listAddress(c.env.root, place, done),
      303,
    );
  }
  app.post('/undo/', takeBack);
  app.post('/:reference/undo/', takeBack);

  app.get('/:reference/', async (c) => {
    const { page } = c.var;
    const lead = leadOf(c);
    if (!lead) return c.notFound();
    if (!lead.isRead && isLookedAt(c)) await database.write(() => markRead(database, lead.id)).catch(carryOn);
    const [place, users] = [placeOf(c.req.query()), allUsers(database)];
    const inquiries = inquiriesOfLead(database, lead.id);
    const [forms, files] = [formsFor(context, page), filesOfLead(database, inquiries)];
    const history = historyList(page, inquiries, historyOf(database, lead.id), users);
    const done = confirmationOf(page, c.req.query(), `${lead.reference}/undo/${queryOf(place)}`);
    return c.html(leadPage(page, { lead: leadOf(c) ?? lead, place, users, forms, files, history, done }));
  });

  app.post('/:reference/change/', (c) => {
    const lead = leadOf(c);
    return lead ? act(c, context, lead) : c.notFound();
  });
  return app;
}
