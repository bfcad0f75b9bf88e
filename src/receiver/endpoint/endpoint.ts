/** `POST /api/inquiries` */
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { Manifest, ManifestLocale } from '../../hosting/manifest.ts';
import { isRecord } from '../../inquiry/answers.ts';
import type { Questionnaire } from '../../site/types.ts';
import { comesFromOwnSite, rateLimitKey, type Client } from '../client.ts';
import { messageOf } from '../../errors.ts';
import { pageStyle } from '../html-page.ts';
import type { ReceiverContext } from '../context.ts';
import { sourceOfReferer } from '../source.ts';
import { addInquiry, latestWith, noteRepeat, repeatOf } from '../store/intake.ts';
import { monthsAfter } from '../store/retention.ts';
import { checkPost, type CheckedPost } from './check-post.ts';
import { inputOf, readPost } from './read-post.ts';
import { STATUS, toJson, type Reply } from './reply.ts';
import { retryPage, retryPolicy, STYLESHEET_QUERY } from './retry-page.ts';

/** What answering needs of the receiver. */
export interface Endpoint {
  site: Manifest;
  client: Client;
  allowedOrigins: string[];
  /** Adds the services, fields and options that were removed, as an older page may still post them. */
  addRetired(questionnaire: Questionnaire): Questionnaire;
  store(checked: CheckedPost): Promise<Reply>;
}

/** The posted language, else the browser's, else the site's first. An unknown language never fails a post. */
function localeFor(c: Context, { locales }: Manifest, body: unknown): ManifestLocale {
  const named = (code: unknown): ManifestLocale | undefined => locales.find(({ language }) => language === code);
  const supports = locales.map(({ language }) => language);
  const preferred = accepts(c, { header: 'Accept-Language', supports, default: '' });
  const posted = body instanceof URLSearchParams ? body.get('language') : isRecord(body) && body.language;
  return named(posted) ?? named(preferred) ?? locales[0];
}

/** Stores a checked post, unless it is a repeat or over the rate limit. */
export async function storeInquiry(context: ReceiverContext, checked: CheckedPost, client: Client): Promise<Reply> {
  const { site, database, outbox, dispatcher, postLimit } = context;
  const { answers, submissionId, toInquiry } = checked;
  const key = rateLimitKey(client);

  // One transaction, so no second click can come between the check for a repeat and the commit.
  function storeOnce(): Reply {
    const earlier = repeatOf(database, answers, submissionId);
    if (earlier) {
      if (submissionId) noteRepeat(database, earlier);
      return { kind: 'repeated', reference: earlier };
    }
    const retryAfter = postLimit.secondsToWait(key);
    if (retryAfter > 0) return { kind: 'tooMany', retryAfter };

    const now = Date.now();
    // The same id with other answers corrects the earlier inquiry.
    const corrects = submissionId && latestWith(database, submissionId);
    const deleteAt = monthsAfter(now, site.retentionMonths);
    const { id, reference, isSpam } = addInquiry(database, toInquiry(corrects), { submissionId, now, deleteAt });
    outbox.add(id, dispatcher.destinations(), isSpam, now);
    if (dispatcher.sendsReceipts && !isSpam) outbox.addReceipt(id, answers.email ?? '', now);
    return { kind: 'stored', reference };
  }

  try {
    const reply = await database.write(storeOnce);
    if (reply.kind === 'stored') {
      // Only what is stored counts, so neither mistakes nor retries lock anyone out.
      postLimit.count(key);
      context.schedule();
    }
    return reply;
  } catch (error) {
    console.error(`An inquiry could not be stored, and its sender was told so: ${messageOf(error)}.`);
    context.storage.noteFailure();
    return { kind: 'unavailable' };
  }
}

async function answerPost(c: Context, endpoint: Endpoint, origins: string[]): Promise<Response> {
  const { site, client } = endpoint;
  const post = await readPost(c.req.raw);
  const locale = localeFor(c, site, post.body);
  const withRetired = endpoint.addRetired(locale.questionnaire);
  const hosts = [client.forwardedHost, ...[c.req.url, ...origins].map((url) => new URL(url).host)];
  const source = post.isPlain ? sourceOfReferer(c.req.header('Referer') ?? '', hosts, site) : {};
  const input = inputOf(post, withRetired, source);
  // Checked even if it will be refused, as the retry page shows the errors too.
  const checked = checkPost(input, locale.questionnaire, withRetired, post);

  let reply: Reply;
  if (!comesFromOwnSite(c.req.raw, client, origins)) reply = { kind: 'foreign' };
  else if (post.fault) reply = { kind: post.fault };
  else if ('errors' in checked) reply = { kind: 'invalid', errors: checked.errors };
  else reply = await endpoint.store(checked);

  if (reply.kind === 'tooMany') c.header('Retry-After', String(reply.retryAfter));
  if (!post.isPlain) return c.json(toJson(reply), STATUS[reply.kind]);

  const siteOrigin = site.receiverUrl ? site.origin : '';
  if ('reference' in reply) {
    return c.redirect(`${siteOrigin}${locale.paths.thanks}?reference=${reply.reference}`, 303);
  }
  const errors = 'errors' in checked ? checked.errors : [];
  const page = retryPage({ site, siteOrigin, locale, withRetired, input, errors, refusal: reply.kind });
  return c.html(page, STATUS[reply.kind]);
}

/** Sets the headers of every reply, and returns the origins whose pages may post. */
export function prepareReply(c: Context, site: Manifest, allowedOrigins: string[]): string[] {
  const origins = [site.origin, new URL(site.receiverUrl ?? site.origin).origin, ...allowedOrigins];
  const origin = c.req.header('Origin') ?? '';
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  c.header('Content-Security-Policy', retryPolicy(site));
  if (origins.includes(origin)) {
    c.header('Access-Control-Allow-Origin', origin);
    c.header('Access-Control-Allow-Headers', 'Content-Type');
    c.header('Access-Control-Expose-Headers', 'Retry-After');
  }
  return origins;
}

export async function answerEndpoint(c: Context, endpoint: Endpoint): Promise<Response> {
  const { site, allowedOrigins } = endpoint;
  const origins = prepareReply(c, site, allowedOrigins);
  if (c.req.method === 'POST') return answerPost(c, endpoint, origins);
  if (c.req.query(STYLESHEET_QUERY) !== undefined) {
    return c.body(pageStyle(site), 200, { 'Content-Type': 'text/css; charset=utf-8' });
  }
  c.header('Allow', 'POST, OPTIONS');
  if (c.req.method === 'OPTIONS') return c.body(null, 204);
  return c.json({ status: 'failed', message: 'Send an inquiry with POST.' }, 405);
}
