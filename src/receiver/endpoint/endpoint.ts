/** `POST /api/inquiries` */
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { Manifest, ManifestLocale } from '../../hosting/manifest.ts';
import { isRecord } from '../../inquiry/answers.ts';
import { clientOf, comesFromOwnSite, type Caller } from '../caller.ts';
import type { Parts } from '../receiver.ts';
import { sourceOfReferer } from '../source.ts';
import { pageStyle } from '../own-page.ts';
import { takeIn } from './intake.ts';
import { STATUS, toJson, type Reply } from './reply.ts';
import { inputOf, readPost } from './post.ts';
import { retryPage, retryPolicy, STYLESHEET_QUERY } from './retry-page.ts';
import { checkPost } from './check-post.ts';

type Call = Context<{ Bindings: Caller }>;

/** A language that the site no longer has is no reason to lose an inquiry. */
function localeFor(c: Call, { locales }: Manifest, body: unknown): ManifestLocale {
  const named = (code: unknown): ManifestLocale | undefined => locales.find(({ language }) => language === code);
  const supports = locales.map(({ language }) => language);
  const preferred = accepts(c, { header: 'Accept-Language', supports, default: '' });
  return (
    named(body instanceof URLSearchParams ? body.get('language') : isRecord(body) && body.language) ??
    named(preferred) ??
    locales[0]
  );
}

async function answerPost(c: Call, parts: Parts, origins: string[]): Promise<Response> {
  const { site, questionnaires } = parts;
  const post = await readPost(c.req.raw);
  const locale = localeFor(c, site, post.body);
  const widened = questionnaires.widened(locale.questionnaire);
  const hosts = (): (string | undefined)[] => [
    c.env.forwardedHost,
    ...[c.req.url, ...origins].map((url) => new URL(url).host),
  ];
  const input = inputOf(
    post,
    widened,
    post.isPlain ? sourceOfReferer(c.req.header('Referer') ?? '', hosts(), site) : {},
  );
  const checked = checkPost(input, locale.questionnaire, widened);

  let reply: Reply;
  if (!comesFromOwnSite(c.req.raw, c.env, origins)) reply = { kind: 'foreign' };
  else if (post.fault) reply = { kind: post.fault };
  else if ('errors' in checked) reply = { kind: 'invalid', errors: checked.errors };
  else reply = await takeIn(parts, checked, clientOf(c.env));

  if (reply.kind === 'tooMany') c.header('Retry-After', String(reply.retryAfter));
  if (!post.isPlain) return c.json(toJson(reply), STATUS[reply.kind]);

  const siteOrigin = site.receiverUrl ? site.origin : '';
  if ('reference' in reply) {
    return c.redirect(`${siteOrigin}${locale.paths.thanks}?reference=${reply.reference}`, 303);
  }
  const errors = 'errors' in checked ? checked.errors : [];
  const page = retryPage({ site, siteOrigin, locale, widened, input, errors, refusal: reply.kind });
  return c.html(page, STATUS[reply.kind]);
}

export async function answerEndpoint(c: Call, parts: Parts): Promise<Response> {
  const { site, settings } = parts;
  const origins = [site.origin, new URL(site.receiverUrl ?? site.origin).origin, ...settings.allowedOrigins];
  const origin = c.req.header('Origin') ?? '';
  c.header('Cache-Control', 'no-store');
  c.header('X-Content-Type-Options', 'nosniff');
  c.header('Content-Security-Policy', retryPolicy(site));
  if (origins.includes(origin)) {
    c.header('Access-Control-Allow-Origin', origin);
    c.header('Access-Control-Allow-Headers', 'Content-Type');
    c.header('Access-Control-Expose-Headers', 'Retry-After');
  }

  if (c.req.method === 'POST') return answerPost(c, parts, origins);
  if (c.req.query(STYLESHEET_QUERY) !== undefined) {
    return c.body(pageStyle(site.palette), 200, { 'Content-Type': 'text/css; charset=utf-8' });
  }
  c.header('Allow', 'POST, OPTIONS');
  if (c.req.method === 'OPTIONS') return c.body(null, 204);
  return c.json({ status: 'failed', message: 'Send an inquiry with POST.' }, 405);
}
