import type { SendMailOptions } from 'nodemailer';
import type { Manifest } from '../../hosting/manifest.ts';
import { briefText } from '../../inquiry/brief.ts';
import type { Settings } from '../settings.ts';
import type { StoredInquiry } from '../store/inquiries.ts';

type Sender = Pick<Manifest, 'name' | 'email'>;

/** From is never the visitor, whose domain's DMARC policy would have the mail rejected. */
export function addressesOf({ mailFrom, mailTo }: Settings, site: Sender): Pick<SendMailOptions, 'from' | 'to'> {
  return { from: mailFrom ?? { name: site.name, address: site.email }, to: mailTo ?? site.email };
}

export function inquiryMail(inquiry: StoredInquiry, settings: Settings, site: Manifest): SendMailOptions {
  const { reference, receivedAt, answers, subject, brief, suspectedSpam, language } = inquiry;
  return {
    ...addressesOf(settings, site),
    replyTo: { name: answers.name ?? '', address: answers.email ?? '' },
    subject: `${suspectedSpam ? '[Spam?] ' : ''}${subject} (${reference})`,
    text: `${briefText(brief)}\n\n${reference} · ${receivedAt.toISOString()} · ${language}\n`,
    // After a crash a mail may go out twice. With the same id, mail programs can tell.
    messageId: `<${reference}@${new URL(site.origin).hostname}>`,
    // Keeps an out-of-office reply from going to an address that nobody has verified.
    headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': language },
  };
}
