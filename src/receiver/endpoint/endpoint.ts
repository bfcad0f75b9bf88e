/** `POST /api/inquiries` */
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { Manifest, ManifestEdition } from '../../hosting/manifest.ts';
import { isRecord } from '../../inquiry/answers.ts';
import type { Settings } from '../settings.ts';
import type { OfferHistory } from '../store/offers.ts';
import { clientOf, comesFromOwnSite } from './client.ts';
import type { Intake } from './intake.ts';
import { STATUS, toJson, type Outcome } from './outcome.ts';
import { inputOf, readPost } from './post.ts';
import { retryPage, retryPolicy, STYLESHEET_QUERY } from './retry-page.ts';
import { retryStyle } from './retry-style.ts';
import { checkSubmission } from './submission.ts';

export type NodeContext = Context<{ Bindings: HttpBindings }>;
export type Endpoint = (c: NodeContext, site: Manifest) => Promise<Response>;

export function isEndpointPath({ receiverPath, receiverUrl }: Manifest, path: string): boolean {
  const paths = [receiverPath, ...(receiverUrl ? [new URL(receiverUrl).pathname] : [])];
  return paths.some((own) => path === own || path === `${own}/`);
}

/** A language that the site no longer has is no reason to lose an inquiry. */
function editionFor(c: NodeContext, { editions }: Manifest, body: unknown): ManifestEdition {
  const named = (code: unknown): ManifestEdition | undefined => editions.find(({ language }) => language === code);
  const supports = editions.map(({ language }) => language);
  const preferred = accepts(c, { header: 'Accept-Language', supports, default: '' });
  return (
    named(body instanceof URLSearchParams ? body.get('language') : isRecord(body) && body.language) ??
    named(preferred) ??
    editions[0]
  );
}

export function createEndpoint(settings: Settings, offers: OfferHistory, intake: Intake): Endpoint {
  const { allowedOrigins, trustedProxies } = settings;

  async function answerPost(c: NodeContext, site: Manifest, origins: string[]): Promise<Response> {
    const { incoming } = c.env;
    const client = clientOf(incoming, trustedProxies);
    const isForeign = !comesFromOwnSite(incoming, origins, trustedProxies);
    const { body, isPlain, fault } = await readPost(incoming);
    const edition = editionFor(c, site, body);
    const widened = offers.widened(edition.offer);
    const input = inputOf(body, widened);
    const checked = checkSubmission(input, edition.offer, widened);

    let outcome: Outcome;
    if (isForeign) outcome = { kind: 'foreign' };
    else if (fault) outcome = { kind: fault };
    else if ('errors' in checked) outcome = { kind: 'invalid', errors: checked.errors };
    else outcome = await intake(checked, client);

    if (outcome.kind === 'tooMany') c.header('Retry-After', String(outcome.retryAfter));
    if (!isPlain) return c.json(toJson(outcome), STATUS[outcome.kind]);

    const siteOrigin = site.receiverUrl ? site.origin : '';
    if ('reference' in outcome) {
      return c.redirect(`${siteOrigin}${edition.paths.thanks}?reference=${outcome.reference}`, 303);
    }
    const errors = 'errors' in checked ? checked.errors : [];
    const page = retryPage({ site, siteOrigin, edition, widened, input, errors, refusal: outcome.kind });
    return c.html(page, STATUS[outcome.kind]);
  }

  return async (c, site) => {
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

    if (c.req.method === 'POST') return answerPost(c, site, origins);
    if (c.req.query(STYLESHEET_QUERY) !== undefined) {
      return c.body(retryStyle(site.palette), 200, { 'Content-Type': 'text/css; charset=utf-8' });
    }
    c.header('Allow', 'POST, OPTIONS');
    if (c.req.method === 'OPTIONS') return c.body(null, 204);
    return c.json({ status: 'failed', message: 'Send an inquiry with POST.' }, 405);
  };
}
