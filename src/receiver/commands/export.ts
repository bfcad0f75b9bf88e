/** The inquiries as JSON or CSV, piece by piece, so that any number of them fits in memory. */
import { FIELDS, type ScopeItem } from '../../inquiry/answers.ts';
import type { StoredInquiry } from '../store/inquiries.ts';

const COLUMNS = [
  ...(['reference', 'receivedAt', 'language'] as const),
  ...FIELDS,
  ...(['consent', 'estimate', 'suspectedSpam', 'mailedAt'] as const),
];

type Value = string | boolean | string[] | ScopeItem[];

function flatten(inquiry: StoredInquiry): Record<(typeof COLUMNS)[number], Value> {
  const { reference, receivedAt, language, answers, brief, suspectedSpam, mail } = inquiry;
  return {
    reference,
    receivedAt: receivedAt.toISOString(),
    language,
    ...answers,
    // Nothing is stored without it.
    consent: 'yes',
    estimate: brief.find(({ field }) => field === 'estimate')?.value ?? '',
    suspectedSpam,
    mailedAt: mail.sentAt?.toISOString() ?? '',
  };
}

export function* toJson(inquiries: Iterable<StoredInquiry>): Generator<string> {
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

function cell(value: Value): string {
  const lines = [value].flat().map((one) => (typeof one === 'object' ? `${one.priority}: ${one.item}` : String(one)));
  return `"${asText(lines.join('\n')).replaceAll('"', '""')}"`;
}

export function* toCsv(inquiries: Iterable<StoredInquiry>, delimiter: string): Generator<string> {
  // Without the byte order mark, Excel garbles umlauts.
  yield `\uFEFF${COLUMNS.join(delimiter)}\r\n`;
  for (const inquiry of inquiries) {
    const flat = flatten(inquiry);
    yield `${COLUMNS.map((column) => cell(flat[column])).join(delimiter)}\r\n`;
  }
}
