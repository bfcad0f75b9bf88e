import type { DatabaseSync } from 'node:sqlite';
import type { Manifest } from '../../hosting/manifest.ts';
import type { Settings } from '../settings.ts';
import { Inquiries } from '../store/inquiries.ts';
import { Outbox } from '../store/outbox.ts';
import { startCourier, type Courier } from './courier.ts';
import { inquiryMail } from './message.ts';
import { openTransport } from './transport.ts';

/** Mails every stored inquiry to the owner. Without `SMTP_URL` they wait in the outbox. */
export function startForwarding(database: DatabaseSync, settings: Settings, site: () => Manifest): Courier | undefined {
  if (!settings.smtpUrl) return undefined;
  const transport = openTransport(settings.smtpUrl);
  const inquiries = new Inquiries(database);

  async function send(reference: string): Promise<void> {
    const inquiry = inquiries.find(reference);
    if (inquiry) await transport.sendMail(inquiryMail(inquiry, settings, site()));
  }

  const { wake, stop } = startCourier(new Outbox(database), send, settings.firstRetryMs);
  return { wake, stop: () => stop().then(() => transport.close()) };
}
