/** What the inbox's list shows. Unless it is a search, it takes the same time for any number of inquiries. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReceiverContext } from '../receiver/context.ts';
import {
  BATCH,
  type Filter,
  type Inquiries,
  type MonthlyCount,
  type StoredInquiry,
} from '../receiver/store/inquiries.ts';
import type { OwnerChannel } from '../receiver/store/outbox.ts';
import { monthsAfter, overdue } from '../receiver/store/retention.ts';

const PAGE_SIZE = 25;
/** Counting stops here. */
export const MAX_COUNT = 100;

export const VIEWS = ['open', 'handled', 'spam', 'overdue'] as const;
export type View = (typeof VIEWS)[number];

export interface Listing {
  view: View;
  query: string;
  isFirstPage: boolean;
  inquiries: StoredInquiry[];
  /** The value of `before` for the next page. */
  older?: number;
  sizes: Record<View, number>;
  waiting: { channel: OwnerChannel; count: number }[];
  /** The last twelve, like `2026-03`. */
  months: string[];
  counts: MonthlyCount[];
}

const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss');

/** Not in SQL, which knows neither Ü from ü nor an answer from the JSON around it. */
async function search(inquiries: Inquiries, query: string, before: number): Promise<StoredInquiry[]> {
  const words = folded(query).split(/\s+/);
  const found: StoredInquiry[] = [];
  for (let below: number | undefined = before; below !== undefined && found.length <= PAGE_SIZE; await sleep(0)) {
    const batch = inquiries.before(below, BATCH, ['1']);
    for (const inquiry of batch) {
      const { reference, brief, source = {} } = inquiry;
      const answers = brief.flatMap(({ field, value }) => (field === 'estimate' ? [] : value));
      const text = folded([reference, ...answers, ...Object.values(source)].join('\n'));
      if (words.every((word) => text.includes(word))) found.push(inquiry);
    }
    below = batch.at(-1)?.id;
  }
  return found;
}

export async function listingOf(context: ReceiverContext, asked: Record<string, string | undefined>): Promise<Listing> {
  const { inquiries, dispatcher, settings, site } = context;
  const now = Date.now();
  const filterOf = (view: View): Filter =>
    view === 'overdue' ? overdue(site.retentionMonths, now) : ['status = ?', view];
  const view = VIEWS.find((one) => one === asked.view) ?? 'open';
  const query = asked.q?.slice(0, 200).trim() ?? '';
  const before = Number(asked.before) || Number.MAX_SAFE_INTEGER;

  const found = query
    ? await search(inquiries, query, before)
    : inquiries.before(before, PAGE_SIZE + 1, filterOf(view));
  const months = Array.from({ length: 12 }, (_, index) =>
    new Date(monthsAfter(now, index - 11)).toISOString().slice(0, 7),
  );
  return {
    view,
    query,
    months,
    isFirstPage: before === Number.MAX_SAFE_INTEGER,
    inquiries: found.slice(0, PAGE_SIZE),
    older: found.length > PAGE_SIZE ? found[PAGE_SIZE - 1]?.id : undefined,
    sizes: Object.fromEntries(VIEWS.map((one) => [one, inquiries.count(filterOf(one), MAX_COUNT)])) as Listing['sizes'],
    waiting: dispatcher.waiting(now - settings.overdueMs, MAX_COUNT),
    counts: inquiries.countsSince(months[0] ?? ''),
  };
}
