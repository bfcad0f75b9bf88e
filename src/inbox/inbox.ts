/** `/_inbox/`: who may come in, and what each address does. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { every } from 'hono/combine';
import { comesFromOwnSite, rateLimitKey, type Client } from '../receiver/client.ts';
import { messageOf } from '../errors.ts';
import { exportAll } from '../receiver/export.ts';
import { pagePolicy } from '../receiver/html-page.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import type { StoredInquiry } from '../receiver/store/inquiries.ts';
import { deletePage, inquiryPage } from './inquiry-page.ts';
import { messagePage, type PageContext } from './layout.ts';
import { listPage } from './list-page.ts';
import { listingOf } from './listing.ts';
import { inboxStyle } from './style.ts';

type Env = { Bindings: Client & { root: string } };

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Robots-Tag': 'noindex, nofollow',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': pagePolicy("'self'"),
  // Under `no-referrer`, our own forms would carry `Origin: null`.
  'Referrer-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

const digestOf = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

/** A browser sends the password along with whatever another site makes it ask for. Such a site may only link to a page. */
function isCrossSite({ req, env }: Context<Env>): boolean {
  const isRead = ['GET', 'HEAD'].includes(req.method);
  if (!isRead && !comesFromOwnSite(req.raw, env, [])) return true;
  const isLink = isRead && req.header('Sec-Fetch-Dest') === 'document' && !req.path.startsWith('/export');
  return /^(cross|same)-site$/.test(req.header('Sec-Fetch-Site') ?? '') && !isLink;
}

function guard(context: ReceiverContext, password: string): MiddlewareHandler<Env> {
  const { guessLimit } = context;
  const text = (): PageContext['text'] => context.site.locales[0].text.receiver.inbox;
  const ask = basicAuth({
    realm: 'Inbox',
    invalidUserMessage: () => text().signIn,
    // It does not await, so guesses that are sent at once are counted one by one.
    verifyUser(_name, guess, c) {
      const key = rateLimitKey(c.env);
      if (guessLimit.secondsToWait(key) > 0) return false;
      if (timingSafeEqual(digestOf(guess), digestOf(password))) return true;
      guessLimit.count(key);
      context.schedule();
      return false;
    },
  });
  const admit: MiddlewareHandler<Env> = async (c, next) => {
    if (isCrossSite(c)) return c.text(text().foreign, 403);
    const wait = guessLimit.secondsToWait(rateLimitKey(c.env));
    return wait > 0 ? c.text(text().tooMany, 429, { 'Retry-After': String(wait) }) : next();
  };
  return every(admit, ask);
}

function streamOf(pieces: AsyncIterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}

export type Inbox = (request: Request, client: Client, root: string) => Response | Promise<Response>;

/** None without `INBOX_PASSWORD`. */
export function createInbox(context: ReceiverContext): Inbox {
  const { settings, database, inquiries, outbox, dispatcher } = context;
  if (!settings.inboxPassword) return () => new Response('Not found', { status: 404, headers: HEADERS });

  const app = new Hono<Env>({
    getPath: (request, { env } = {}) =>
      new URL(request.url).pathname.slice((env?.root.length ?? 1) - 1).replace(/\/?$/, '/'),
  });
  const pageOf = ({ env }: Context<Env>): PageContext => {
    const [locale] = context.site.locales;
    return { site: context.site, locale, root: env.root, text: locale.text.receiver.inbox };
  };
  const find = (c: Context<Env>): StoredInquiry | undefined =>
    inquiries.find(c.req.param('reference')?.toUpperCase() ?? '');

  app.use(async (c, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
  });
  app.use(guard(context, settings.inboxPassword));
  app.notFound((c) => c.html(messagePage(pageOf(c), pageOf(c).text.missing), 404));

  app.get('/', async (c) => c.html(listPage(pageOf(c), await listingOf(context, c.req.query()))));
  app.get('/style.css/', (c) => c.body(inboxStyle(context.site), 200, { 'Content-Type': 'text/css; charset=utf-8' }));

  for (const [format, type] of [
    ['csv', 'text/csv'],
    ['json', 'application/json'],
  ] as const) {
    app.get(`/export.${format}/`, (c) => {
      const delimiter = c.req.query('delimiter') === ';' ? ';' : ',';
      const pieces = exportAll(database, format, delimiter);
      const name = `inquiries-${new Date().toISOString().slice(0, 10)}.${format}`;
      const headers = {
        'Content-Type': `${type}; charset=utf-8`,
        'Content-Disposition': `attachment; filename="${name}"`,
      };
      return c.newResponse(c.req.method === 'HEAD' ? null : streamOf(pieces), 200, headers);
    });
  }

  app.get('/:reference/', async (c) => {
    const inquiry = find(c);
    if (!inquiry) return c.notFound();
    if (!inquiry.seenAt && c.req.method === 'GET' && !c.req.header('Sec-Purpose')) {
      // On a full disk it can still be read.
      await database.write(() => inquiries.markSeen(['id = ?', inquiry.id])).catch(() => {});
    }
    return c.html(inquiryPage(pageOf(c), inquiry));
  });

  app.get('/:reference/delete/', (c) => {
    const inquiry = find(c);
    return inquiry ? c.html(deletePage(pageOf(c), inquiry)) : c.notFound();
  });

  /** Each returns where to go next, within the inbox. Sent twice, each does its work once. */
  const changes: Record<string, (inquiry: StoredInquiry) => string> = {
    handled(inquiry) {
      if (inquiry.status === 'open') {
        inquiries.setStatus(inquiry, 'handled');
        // Should mail be set up one day, this one need not be sent.
        outbox.remove(inquiry.id, 'none');
      }
      return '';
    },
    open(inquiry) {
      if (inquiry.status === 'handled') inquiries.setStatus(inquiry, 'open');
      return `${inquiry.reference}/`;
    },
    release(inquiry) {
      if (inquiry.status === 'spam') {
        inquiries.setStatus(inquiry, 'open');
        outbox.remove(inquiry.id);
        outbox.add(inquiry.id, dispatcher.destinations(), false, Date.now());
      }
      return `${inquiry.reference}/`;
    },
    delete({ id, status }) {
      inquiries.delete(['id = ?', id]);
      return status === 'open' ? '' : `?view=${status}`;
    },
  };
  for (const [name, change] of Object.entries(changes)) {
    app.post(`/:reference/${name}/`, async (c) => {
      const next = await database.write(() => {
        const inquiry = find(c);
        return inquiry && change(inquiry);
      });
      if (next === undefined) return c.notFound();
      if (name === 'delete') await database.wipe().catch((error: unknown) => console.error(messageOf(error)));
      context.schedule();
      return c.redirect(c.env.root + next, 303);
    });
  }

  return (request, client, root) => app.fetch(request, { ...client, root });
}
