/** Posts each inquiry as JSON, signed as Standard Webhooks specifies. */
import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import type { Manifest } from '../../hosting/manifest.ts';
import { messageOf } from '../../errors.ts';
import { flatten } from '../export.ts';
import type { Settings } from '../settings.ts';
import type { Channel, Failure, Outgoing } from './dispatcher.ts';
import { composeMessage } from './message.ts';

const TIMEOUT_MS = 10_000;

/**
 * Slack makes mentions and labelled links of `<…>`, and chats that imitate it also of `@name` and `[…](…)`.
 * A space without width breaks those up. An email address stays whole.
 */
export const chatText = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/(?<![a-z0-9])@|@(?=everyone|here)|\](?=[([:])/gi, '$&\u200b');

function payloadOf({ inquiries, isDigest }: Outgoing, text: string): object {
  const [first] = inquiries;
  // Delivery status is left out, so that every retry has the same payload.
  const data = { ...flatten(first), mailedAt: undefined, delivery: undefined, handledAt: undefined };
  return {
    type: isDigest ? 'spam.suspected' : 'inquiry.received',
    timestamp: first.receivedAt.toISOString(),
    text: chatText(text),
    // Slack would fetch and show whatever a visitor links to.
    unfurl_links: false,
    unfurl_media: false,
    data: isDigest ? { references: inquiries.map(({ reference }) => reference) } : data,
  };
}

/** None without `WEBHOOK_URL`. */
export function webhookChannels(settings: Settings, site: () => Manifest): Channel[] {
  const { webhookUrl, webhookSecret } = settings;
  if (!webhookUrl) return [];
  const signer = webhookSecret && new Webhook(webhookSecret);
  // `fetch` refuses a URL with credentials, so they move to the Authorization header.
  const url = new URL(webhookUrl);
  const hasLogin = url.username !== '' || url.password !== '';
  const login = hasLogin && Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  url.username = url.password = '';

  async function post(outgoing: Outgoing): Promise<Failure | undefined> {
    const { id, subject, text } = composeMessage(outgoing, site(), settings);
    const body = JSON.stringify(payloadOf(outgoing, `${subject}\n\n${text}`));
    const now = new Date();
    const headers = {
      'Content-Type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      ...(signer && { 'webhook-signature': signer.sign(id, now, body) }),
      ...(login && { Authorization: `Basic ${login}` }),
    };
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      const { ok, status } = response;
      const message = `It answered ${status}${status < 400 ? ', and redirects are not followed' : ''}`;
      return ok ? undefined : { code: `HTTP ${status}`, message, isOutage: status === 429 || status > 500 };
    } catch (error) {
      const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      // The address is a secret.
      const message = messageOf(cause ?? error).replaceAll(url.href, 'WEBHOOK_URL');
      return { code: cause?.code ?? name, message, isOutage: true };
    }
  }

  async function send(outgoing: Outgoing): Promise<Map<string, Failure>> {
    const failure = await post(outgoing);
    return new Map(failure ? [['', failure]] : []);
  }
  // The outbox stores no address for it, as that is a secret.
  return [{ name: 'webhook', addresses: () => [''], send }];
}
