/** `/_inbox/`: who may come in, and what each address does. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { every } from 'hono/combine';
import { clientOf, comesFromOwnSite, type Caller } from '../caller.ts';
import { toCsv, toJson } from '../commands/export.ts';
import { messageOf } from '../errors.ts';
import type { Parts } from '../receiver.ts';
import type { StoredInquiry } from '../store/inquiries.ts';
import { handOver } from '../store/retention.ts';
import { pagePolicy } from '../own-page.ts';
import { deletePage, inquiryPage } from './inquiry-page.ts';
import { messagePage, type Frame } from './layout.ts';
import { listPage } from './list-page.ts';
import { listingOf } from './listing.ts';
import { inboxStyle } from './style.ts';

type Env = { Bindings: Caller & { root: string } };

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
function isSteered({ req, env }: Context<Env>): boolean {
  const isRead = ['GET', 'HEAD'].includes(req.method);
  if (!isRead && !comesFromOwnSite(req.raw, env, [])) return true;
  const isLink = isRead && req.header('Sec-Fetch-Dest') === 'document' && !req.path.startsWith('/export');
  return /^(cross|same)-site$/.test(req.header('Sec-Fetch-Site') ?? '') && !isLink;
}

function guard(parts: Parts, password: string): MiddlewareHandler<Env> {
  const { guessLimit } = parts;
  const text = (): Frame['text'] => parts.site.locales[0].text.receiver.inbox;
  const ask = basicAuth({
    realm: 'Inbox',
    invalidUserMessage: () => text().signIn,
    // It does not await, so guesses that are sent at once are counted one by one.
    verifyUser(_name, guess, c) {
      const client = clientOf(c.env);
      if (guessLimit.secondsToWait(client) > 0) return false;
      if (timingSafeEqual(digestOf(guess), digestOf(password))) return true;
      guessLimit.count(client);
      parts.schedule();
      return false;
    },
  });
  const admit: MiddlewareHandler<Env> = async (c, next) => {
    if (isSteered(c)) return c.text(text().foreign, 403);
    const wait = guessLimit.secondsToWait(clientOf(c.env));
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

export type Inbox = (request: Request, caller: Caller, root: string) => Response | Promise<Response>;

/** None without `INBOX_PASSWORD`. */
export function createInbox(parts: Parts): Inbox {
  const { settings, database, inquiries, outbox, courier } = parts;
  if (!settings.inboxPassword) return () => new Response('Not found', { status: 404, headers: HEADERS });

  const app = new Hono<Env>({
    getPath: (request, { env } = {}) =>
      new URL(request.url).pathname.slice((env?.root.length ?? 1) - 1).replace(/\/?$/, '/'),
  });
  const frameOf = ({ env }: Context<Env>): Frame => {
    const [locale] = parts.site.locales;
    return { site: parts.site, locale, root: env.root, text: locale.text.receiver.inbox };
  };
  const find = (c: Context<Env>): StoredInquiry | undefined =>
    inquiries.find(c.req.param('reference')?.toUpperCase() ?? '');

  app.use(async (c, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
  });
  app.use(guard(parts, settings.inboxPassword));
  app.notFound((c) => c.html(messagePage(frameOf(c), frameOf(c).text.missing), 404));

  app.get('/', async (c) => c.html(listPage(frameOf(c), await listingOf(parts, c.req.query()))));
  app.get('/style.css/', (c) =>
    c.body(inboxStyle(parts.site.palette), 200, { 'Content-Type': 'text/css; charset=utf-8' }),
  );

  for (const [format, type] of [
    ['csv', 'text/csv'],
    ['json', 'application/json'],
  ]) {
    app.get(`/export.${format}/`, (c) => {
      const delimiter = c.req.query('delimiter') === ';' ? ';' : ',';
      const pieces = handOver(database, (all) =>
        format === 'csv' ? toCsv(all, inquiries.fieldNames(), delimiter) : toJson(all),
      );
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
    return c.html(inquiryPage(frameOf(c), inquiry));
  });

  app.get('/:reference/delete/', (c) => {
    const inquiry = find(c);
    return inquiry ? c.html(deletePage(frameOf(c), inquiry)) : c.notFound();
  });

  /** Each returns where to go next, within the inbox. Sent twice, each does its work once. */
  const changes: Record<string, (inquiry: StoredInquiry) => string> = {
    handled(inquiry) {
      if (inquiry.tray === 'open') {
        inquiries.move(inquiry, 'handled');
        // Should mail be set up one day, this one need not be sent.
        outbox.remove(inquiry.id, 'none');
      }
      return '';
    },
    open(inquiry) {
      if (inquiry.tray === 'handled') inquiries.move(inquiry, 'open');
      return `${inquiry.reference}/`;
    },
    release(inquiry) {
      if (inquiry.tray === 'spam') {
        inquiries.move(inquiry, 'open');
        outbox.remove(inquiry.id);
        outbox.add(inquiry.id, courier.destinations(), false, Date.now());
      }
      return `${inquiry.reference}/`;
    },
    delete({ id, tray }) {
      inquiries.delete(['id = ?', id]);
      return tray === 'open' ? '' : `?view=${tray}`;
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
      parts.schedule();
      return c.redirect(c.env.root + next, 303);
    });
  }

  return (request, caller, root) => app.fetch(request, { ...caller, root });
}
