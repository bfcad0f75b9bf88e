/** Posts each inquiry as JSON, as Standard Webhooks specifies. */
import { createHash, randomBytes } from 'node:crypto';
import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import { messageOf } from '../../errors.ts';
import { flatten } from '../export.ts';
import type { Settings } from '../settings.ts';
import { readState, writeState, type Database } from '../store/database.ts';
import { DAY_MS } from '../store/retention.ts';
import type { Channel, Failure, Outgoing, Warning } from './dispatcher.ts';
import { composeMessage, type Message, type Surroundings } from './message.ts';

export const SECRET_STATE = 'webhook secret';

/** `WEBHOOK_SECRET`, or else one that is made on first use and kept in the database. */
export async function webhookSecretOf(
  database: Database,
  { webhookSecret }: Pick<Settings, 'webhookSecret'>,
): Promise<string> {
  const stored = (): string | undefined => readState<string>(database, SECRET_STATE);
  function make(): string {
    const secret = stored() ?? `whsec_${randomBytes(32).toString('base64')}`;
    writeState(database, SECRET_STATE, secret);
    return secret;
  }
  return webhookSecret ?? stored() ?? database.write(make);
}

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

interface WebhookEvent {
  type: string;
  timestamp: Date;
  data: object;
}

function eventOf({ inquiries, isDigest }: Outgoing): WebhookEvent {
  const [first] = inquiries;
  const timestamp = first.receivedAt;
  if (isDigest)
    return { type: 'spam.suspected', timestamp, data: { references: inquiries.map(({ reference }) => reference) } };
  // What changes with time is left out, so that every retry has the same payload.
  const data = { form: first.form, ...flatten(first), mailedAt: undefined, delivery: undefined, handledAt: undefined };
  return { type: 'inquiry.received', timestamp, data };
}

/** The time that `Retry-After` names, in seconds or as a date, but within a day. */
function retryTimeOf(header: string | null, now: number): number | undefined {
  const time = /^\d+$/.test(header ?? '') ? now + Number(header) * 1000 : Date.parse(header ?? '');
  return time > now ? Math.min(time, now + DAY_MS) : undefined;
}

function failureOf({ status, headers }: Response): Failure {
  const code = `HTTP ${status}`;
  if (status === 410) {
    return { code, message: 'It answered 410, and so wants nothing more', isOutage: true, pauseUntil: Infinity };
  }
  return {
    code,
    message: `It answered ${status}${status < 400 ? ', and redirects are not followed' : ''}`,
    isOutage: status === 429 || status > 500,
    pauseUntil: retryTimeOf(headers.get('Retry-After'), Date.now()),
  };
}

export function webhook(
  address: string,
  settings: Settings,
  database: Database,
  surroundings: () => Surroundings,
): Channel {
  // `fetch` refuses a URL with credentials, so they move to the Authorization header.
  const url = new URL(address);
  const hasLogin = url.username !== '' || url.password !== '';
  const login = hasLogin && Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  url.username = url.password = '';

  async function post(
    { id, subject, text }: Message,
    { type, timestamp, data }: WebhookEvent,
  ): Promise<Failure | undefined> {
    // Slack would fetch and show whatever a visitor links to.
    const forChats = { text: chatText(`${subject}\n\n${text}`), unfurl_links: false, unfurl_media: false };
    const body = JSON.stringify({ type, timestamp, ...forChats, data });
    const now = new Date();
    const headers = {
      'Content-Type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(await webhookSecretOf(database, settings)).sign(id, now, body),
      ...(login && { Authorization: `Basic ${login}` }),
    };
    try {
      const signal = AbortSignal.timeout(settings.webhookTimeoutMs);
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      return response.ok ? undefined : failureOf(response);
    } catch (error) {
      const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      // The address is a secret.
      const message = messageOf(cause ?? error).replaceAll(url.href, 'WEBHOOK_URL');
      return { code: cause?.code ?? name, message, isOutage: true };
    }
  }

  async function send(outgoing: Outgoing): Promise<Map<string, Failure>> {
    const failure = await post(composeMessage(outgoing, surroundings()), eventOf(outgoing));
    return new Map(failure ? [['', failure]] : []);
  }

  async function warn({ message, references }: Warning): Promise<void> {
    const failure = await post(message, { type: 'deletion.announced', timestamp: new Date(), data: { references } });
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
  }

  // The database holds no address for it, as that is a secret.
  const fingerprint = createHash('sha256').update(address).digest('hex').slice(0, 8);
  return { name: 'webhook', fingerprint, addresses: () => [''], send, warn };
}
