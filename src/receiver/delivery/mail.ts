/** Mail to the owner, and the receipt to the visitor. */
import { createTransport, type NodemailerError, type SendMailOptions, type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { Manifest } from '../../hosting/manifest.ts';
import { interpolate } from '../../site/format.ts';
import { addressesIn, isLoopback, type Settings } from '../settings.ts';
import type { Channel, Failure, Outgoing } from './dispatcher.ts';
import { composeMessage, localeIn, type Message } from './message.ts';

/** Inquiries and the password leave this machine only encrypted. Options in the URL's query override all this. */
export function transportOptions(smtpUrl: string): Record<string, unknown> {
  return {
    // A mail server on the same machine usually has a self-signed certificate.
    ...(isLoopback(smtpUrl) ? { tls: { rejectUnauthorized: false } } : { requireTLS: true }),
    pool: true,
    maxConnections: 1,
    // Retries are the outbox's job.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    greetingTimeout: 20_000,
    socketTimeout: 60_000,
    ...parseConnectionUrl(smtpUrl),
  };
}

export const openTransport = (smtpUrl: string): Transporter => createTransport(transportOptions(smtpUrl));

/** From is never the visitor, whose domain's DMARC policy would have the mail rejected. */
export function addressesOf(
  { mailFrom, mailTo }: Settings,
  site: Pick<Manifest, 'name' | 'email'>,
): { from: SendMailOptions['from']; to: string } {
  return { from: mailFrom ?? { name: site.name, address: site.email }, to: mailTo ?? site.email };
}

function failureOf({ code, responseCode = 0, message }: NodemailerError): Failure {
  // These two codes refuse this one message or its addresses. Any other, such as a failed login, affects all mail.
  const isOutage = code !== 'EMESSAGE' && code !== 'EENVELOPE';
  return {
    code: [code, responseCode].filter(Boolean).join(' '),
    message,
    isOutage,
    isFinal: !isOutage && responseCode >= 500,
  };
}

/** Lower case, with the domain in Punycode, as a mail server names a rejected recipient that way. */
const mailboxOf = (address: string): string =>
  address.toLowerCase().replace(/[^@]*$/, (domain) => URL.parse(`http://${domain}`)?.hostname ?? domain);

/** None without `SMTP_URL`. */
export function mailChannels(settings: Settings, site: () => Manifest, open = openTransport): Channel[] {
  const { smtpUrl, mailFrom, sendsReceipts } = settings;
  if (!smtpUrl) return [];
  const connect = (): Transporter => open(smtpUrl);

  function channel(
    name: Channel['name'],
    addresses: Channel['addresses'],
    compose: (outgoing: Outgoing) => Message & Pick<SendMailOptions, 'to' | 'replyTo' | 'envelope'>,
  ): Channel {
    let transport: Transporter | undefined;
    async function send(outgoing: Outgoing): Promise<Map<string, Failure>> {
      const { id, language, ...mail } = compose(outgoing);
      transport ??= connect();
      const { rejectedErrors = [], error } = await transport
        .sendMail({
          ...addressesOf(settings, site()),
          messageId: `<${id}@${new URL(site().origin).hostname}>`,
          // Keeps an out-of-office reply from going to an address that nobody has verified.
          headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': language },
          ...mail,
        })
        .catch((thrown: NodemailerError) => ({ rejectedErrors: thrown.rejectedErrors, error: thrown }));

      const overallFailure = error && failureOf(error);
      const refusals = new Map<string, Failure>(
        rejectedErrors.map((one: NodemailerError) => [mailboxOf(one.recipient ?? ''), failureOf(one)]),
      );
      const failures = new Map<string, Failure>();
      for (const address of outgoing.addresses) {
        const failure = refusals.get(mailboxOf(address)) ?? overallFailure;
        if (failure) failures.set(address, failure);
      }
      return failures;
    }
    function disconnect(): void {
      transport?.close();
      transport = undefined;
    }
    return { name, addresses, send, disconnect };
  }

  const recipients = (): string[] => [...new Set(addressesIn(addressesOf(settings, site()).to))];
  const toOwner = channel('mail', recipients, (outgoing) => {
    const { name = '', email: address = '' } = outgoing.inquiries[0].answers;
    return {
      ...composeMessage(outgoing, site(), settings),
      replyTo: outgoing.isDigest ? undefined : { name, address },
      // The To header lists all recipients, but the envelope only those still due, so a retry reaches nobody twice.
      envelope: { from: mailFrom ?? site().email, to: outgoing.addresses },
    };
  });

  // The receipt holds none of the visitor's words, so nobody can use the form to write to a stranger.
  const toVisitor = channel(
    'receipt',
    () => [],
    ({ inquiries: [{ reference, language, answers }] }) => {
      const { receipt } = localeIn(site(), language).text.receiver;
      const words = { reference, name: site().name };
      return {
        id: `receipt-${reference}`,
        language,
        replyTo: site().email,
        to: { name: '', address: answers.email ?? '' },
        subject: interpolate(receipt.subject, words),
        text: `${interpolate(receipt.text, words)}\n\n${receipt.stranger}\n`,
      };
    },
  );
  return sendsReceipts ? [toOwner, toVisitor] : [toOwner];
}
