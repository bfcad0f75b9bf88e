/** What the list shows at a place, with the number of leads behind each filter. */
import type { ReceiverContext } from '../receiver/context.ts';
import { allOf, type Database, type Filter } from '../receiver/store/database.ts';
import { countLeads, selectLeads, type Lead } from '../receiver/store/leads.ts';
import { heldUp } from '../receiver/store/outbox.ts';
import { dueSoon, overdueWithoutDate } from '../receiver/store/retention.ts';
import { matching } from '../receiver/store/search.ts';
import { IS_OPEN, isOpen } from '../receiver/store/stages.ts';
import { NOBODY, VIEWS, type Place, type View } from './place.ts';

export const PAGE_SIZE = 25;

export interface Listing {
  /** Its page is one that exists. */
  place: Place;
  leads: Lead[];
  total: number;
  /** Each of these three counts within the other two and the search. */
  byView: Record<View, number>;
  byPerson: Map<string, number>;
  byForm: Map<string, number>;
  /** The highest id so far. Acting on "all" spares what arrives later, which nobody has seen in the list. */
  newest: number;
}

function filterOfView({ site, settings }: ReceiverContext, view: View): Filter {
  const now = Date.now();
  if (view === 'all') return ['1'];
  if (view === 'open') return [IS_OPEN];
  if (view === 'spam') return ['is_spam'];
  if (view === 'waiting') return heldUp(now - settings.overdueMs);
  if (view !== 'due') return ['NOT is_spam AND stage = ?', view];
  const [[soon, ...values], [undated, ...more]] = [dueSoon(now), overdueWithoutDate(site.retentionMonths, now)];
  return [
    `id IN (SELECT id FROM leads WHERE ${soon} UNION ALL SELECT id FROM leads WHERE ${undated})`,
    ...values,
    ...more,
  ];
}

const filterOfPerson = (person: string): Filter => (person ? ['assignee = ?', person === NOBODY ? '' : person] : ['1']);

const filterOfSearch = (q: string): Filter => (q ? matching(q) : ['1']);

export const filterOf = (context: ReceiverContext, { view, person, form, q }: Place): Filter =>
  allOf(filterOfView(context, view), filterOfPerson(person), form ? ['form = ?', form] : ['1'], filterOfSearch(q));

interface Group {
  form: string;
  stage: string;
  is_spam: number;
  assignee: string;
  count: number;
}

/** Without a filter, the counts that the database keeps serve, so the list is as quick with any number of leads. */
function groupsOf(database: Database, filter?: Filter): Group[] {
  if (!filter) return database.query('SELECT * FROM lead_counts');
  const [condition, ...values] = filter;
  const sql = `SELECT form, stage, is_spam, assignee, count(*) AS count FROM leads WHERE ${condition} GROUP BY 1, 2, 3, 4`;
  return database.query(sql, ...values);
}

/** For each view, the groups of leads that it holds. */
function groupsByView(context: ReceiverContext, q: string): Map<View, Group[]> {
  const { database } = context;
  const groups = groupsOf(database, q ? matching(q) : undefined);
  const genuine = groups.filter((group) => !group.is_spam);
  function inView(view: View): Group[] {
    if (view === 'all') return groups;
    if (view === 'spam') return groups.filter((group) => group.is_spam);
    if (view === 'open') return genuine.filter(({ stage }) => isOpen(stage));
    if (view !== 'due' && view !== 'waiting') return genuine.filter(({ stage }) => stage === view);
    // These two are mostly empty, and then need no search.
    const filter = filterOfView(context, view);
    return countLeads(database, filter) > 0 ? groupsOf(database, allOf(filter, filterOfSearch(q))) : [];
  }
  return new Map(VIEWS.map((view) => [view, inView(view)]));
}

const sumOf = (groups: Group[] = []): number => groups.reduce((sum, { count }) => sum + count, 0);

const sumsBy = (groups: Group[], keyOf: (group: Group) => string): Map<string, number> =>
  new Map([...Map.groupBy(groups, keyOf)].map(([key, own]) => [key, sumOf(own)]));

export function listingOf(context: ReceiverContext, asked: Place): Listing {
  const { database } = context;
  const groups = groupsByView(context, asked.q);
  const isPersons = ({ assignee }: Group): boolean => !asked.person || asked.person === (assignee || NOBODY);
  const isForms = ({ form }: Group): boolean => !asked.form || asked.form === form;
  const byView = Object.fromEntries(
    VIEWS.map((view) => [view, sumOf(groups.get(view)?.filter(isPersons).filter(isForms))]),
  ) as Listing['byView'];
  const inView = groups.get(asked.view)!;

  const total = byView[asked.view];
  const place = { ...asked, page: Math.max(1, Math.min(asked.page, Math.ceil(total / PAGE_SIZE))) };
  const skip = (place.page - 1) * PAGE_SIZE;
  return {
    place,
    leads: selectLeads(database, filterOf(context, place), Math.min(PAGE_SIZE, total - skip), skip),
    total,
    byView,
    byPerson: sumsBy(inView.filter(isForms), ({ assignee }) => assignee || NOBODY),
    byForm: sumsBy(inView.filter(isPersons), ({ form }) => form),
    newest: database.query<{ id: number | null }>('SELECT max(id) AS id FROM leads')[0]?.id ?? 0,
  };
}
