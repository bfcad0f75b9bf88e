/** Inquiries for a person at a terminal. */
import { briefText } from '../../inquiry/brief.ts';
import type { StoredInquiry } from '../store/inquiries.ts';

/** Control characters could give the terminal orders, or make a line read backwards. */
const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

const minuteOf = (date: Date): string => `${date.toISOString().slice(0, 16)}Z`;

function mailStatus({ mail }: StoredInquiry): string {
  if (mail.sentAt) return 'mailed';
  return mail.error ? `mail failed ${mail.attempts}×` : 'not mailed';
}

export function* listLines(inquiries: Iterable<StoredInquiry>): Generator<string> {
  for (const inquiry of inquiries) {
    const { reference, receivedAt, answers, suspectedSpam } = inquiry;
    const sender = `${suspectedSpam ? '[Spam?] ' : ''}${answers.name} <${answers.email}>`;
    const columns = [
      reference,
      minuteOf(receivedAt),
      mailStatus(inquiry).padEnd(14),
      String(answers.primaryService).padEnd(10),
    ];
    yield printable(`${[...columns, sender].join('  ')}\n`);
  }
}

export function fullText(inquiry: StoredInquiry): string {
  const { reference, receivedAt, language, suspectedSpam, mail, brief } = inquiry;
  const facts = [
    `Reference: ${reference}`,
    `Received: ${minuteOf(receivedAt)}`,
    `Language: ${language}`,
    `Mail: ${[mailStatus(inquiry), mail.sentAt && minuteOf(mail.sentAt), mail.error].filter(Boolean).join(', ')}`,
    ...(suspectedSpam ? ['Spam? The hidden field was filled in, by a bot or by autofill.'] : []),
  ];
  return printable(`${facts.join('\n')}\n\n${briefText(brief)}\n`);
}
