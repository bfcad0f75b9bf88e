import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { mailerFor } from '../../receiver/delivery/mailer.ts';
import { messageOf, UserError } from '../../errors.ts';
import { readManifest } from '../../server/node/files.ts';
import type { Settings } from '../../receiver/settings.ts';

/** Sends a mail the way that inquiries go, and returns a line that says so. */
export async function sendTestMail(settings: Settings, outDir: string): Promise<string> {
  const { smtpUrl, mailFrom, mailTo } = settings;
  if (!smtpUrl) throw new UserError('SMTP_URL is not set, so there is no mail server to send through.');
  const site =
    readManifest(outDir) ?? (mailFrom && mailTo && { name: '', email: mailTo, origin: `http://${hostname()}` });
  if (!site) throw new UserError('Set MAIL_FROM and MAIL_TO, or build the site so that its address is known.');

  try {
    const { accepted = [], rejected = [] } = await mailerFor(settings, () => site)!.send({
      id: randomUUID(),
      language: 'en',
      subject: 'Test mail from your website',
      text: 'Inquiries from your website will reach you the way this mail did.\n',
    });
    if (rejected.length > 0) throw new Error(`the server refused ${rejected.join(', ')}`);
    return `The mail server accepted a test mail to ${accepted.join(', ')}.\n`;
  } catch (error) {
    throw new UserError(`The test mail failed: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}
