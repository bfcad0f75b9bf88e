/** The inquiries as JSON or CSV, piece by piece, so that any number of them fits in memory. */
import type { Value } from '../inquiry/answers.ts';
import { ALWAYS_STORED } from '../inquiry/fields.ts';
import { SOURCE_KEYS } from '../inquiry/source.ts';
import type { Database } from './store/database.ts';
import { BATCH, Inquiries, type StoredInquiry } from './store/inquiries.ts';

/** The owner's fields come last, so that every other column keeps its place. */
const COLUMNS = [
  'reference',
  'receivedAt',
  'language',
  ...ALWAYS_STORED.keys(),
  'consent',
  'estimate',
  'suspectedSpam',
  'mailedAt',
  'shownEstimate',
  'corrects',
  ...SOURCE_KEYS,
  'delivery',
  'handledAt',
  'deleteAt',
];

/** Only the owner's destinations count. */
export function deliveryState({ deliveries }: StoredInquiry): 'delivered' | 'waiting' | 'failing' | 'none' {
  const own = deliveries.filter(({ channel }) => channel === 'mail' || channel === 'webhook');
  if (own.some(({ error }) => error)) return 'failing';
  if (own.some(({ isPending }) => isPending)) return 'waiting';
  return own.length > 0 ? 'delivered' : 'none';
}

/** When the last recipient got it. */
function mailedAt({ deliveries }: StoredInquiry): string {
  const times = deliveries.filter(({ channel }) => channel === 'mail').map(({ sentAt }) => sentAt?.toISOString());
  return times.includes(undefined) ? '' : (times.sort().at(-1) ?? '');
}

export function flatten(inquiry: StoredInquiry): Record<string, Value | undefined> {
  const { reference, receivedAt, language, answers, brief, suspectedSpam, corrects = '' } = inquiry;
  const row = (name: string): string => brief.find(({ field }) => field === name)?.value ?? '';
  return {
    reference,
    receivedAt: receivedAt.toISOString(),
    language,
    ...answers,
    // Nothing is stored without it.
    consent: 'yes',
    estimate: row('estimate'),
    suspectedSpam,
    mailedAt: mailedAt(inquiry),
    shownEstimate: row('shownEstimate'),
    corrects,
    ...Object.fromEntries(SOURCE_KEYS.map((key) => [key, inquiry.source?.[key] ?? ''])),
    delivery: deliveryState(inquiry),
    handledAt: inquiry.handledAt?.toISOString() ?? '',
    deleteAt: inquiry.deleteAt?.toISOString() ?? '',
  };
}

function* toJson(inquiries: Iterable<StoredInquiry>): Generator<string> {
  let count = 0;
  for (const inquiry of inquiries) yield `${count++ === 0 ? '[' : ','}\n${JSON.stringify(flatten(inquiry))}`;
  yield count === 0 ? '[]\n' : '\n]\n';
}

/** An apostrophe keeps a spreadsheet from running a formula, and from reading a phone number as a quantity. */
function asText(text: string): string {
  return (
    text
      .replace(/^(?=[=+@＝＋－＠-]|0\d+$|\d{12,}$)/, "'")
      // A spreadsheet that expects another delimiter starts cells in the middle of ours.
      .replace(/(?<=[,;\t\n])(?=[ "]*(=|[+@-]\S*[(|]))/g, "'")
  );
}

function cell(value: Value = ''): string {
  if (typeof value === 'number') return `"${value}"`;
  const lines = [value]
    .flat()
    .map((one) =>
      typeof one === 'object' ? `${one.priority}: ${one.item}${one.label ? ` (${one.label})` : ''}` : String(one),
    );
  return `"${asText(lines.join('\n')).replaceAll('"', '""')}"`;
}

export function* toCsv(inquiries: Iterable<StoredInquiry>, fields: string[], delimiter: string): Generator<string> {
  const columns = [...new Set([...COLUMNS, ...fields])];
  // Without the byte order mark, Excel garbles umlauts.
  yield `\uFEFF${columns.join(delimiter)}\r\n`;
  for (const inquiry of inquiries) {
    const flat = flatten(inquiry);
    yield `${columns.map((column) => cell(flat[column])).join(delimiter)}\r\n`;
  }
}

/**
 * All inquiries, which afterwards count as seen. An export often runs unattended, so that does not hold for those that
 * are still on their way to a destination.
 */
export async function* exportAll(
  database: Database,
  format: 'json' | 'csv',
  delimiter: string,
): AsyncGenerator<string> {
  const inquiries = new Inquiries(database);
  const unseen: number[] = [];
  function* all(): Generator<StoredInquiry> {
    for (const inquiry of inquiries.all()) {
      const isOnItsWay = inquiry.deliveries.some(({ channel, isPending }) => isPending && channel !== 'none');
      if (!inquiry.seenAt && !isOnItsWay) unseen.push(inquiry.id);
      yield inquiry;
    }
  }
  yield* format === 'csv' ? toCsv(all(), inquiries.fieldNames(), delimiter) : toJson(all());
  try {
    while (unseen.length > 0) {
      const ids = JSON.stringify(unseen.splice(0, BATCH));
      await database.write(() => inquiries.markSeen(['id IN (SELECT value FROM json_each(?))', ids]));
    }
  } catch {
    // On a full disk the export still has to work. The inquiries are then kept for longer.
  }
}
