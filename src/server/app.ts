/** The receiver, on `Request` and `Response`. A runtime brings the database and a timer, and names the client. */
import { Hono } from 'hono';
import type { Transporter } from 'nodemailer';
import type { Manifest } from '../hosting/manifest.ts';
import type { Client } from '../receiver/client.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import { Dispatcher } from '../receiver/delivery/dispatcher.ts';
import { mailChannels } from '../receiver/delivery/mail.ts';
import { webhookChannels } from '../receiver/delivery/webhook.ts';
import { answerEndpoint, storeInquiry } from '../receiver/endpoint/endpoint.ts';
import { messageOf } from '../errors.ts';
import { createInbox } from '../inbox/inbox.ts';
import { RateLimit } from '../receiver/rate-limit.ts';
import type { Settings } from '../receiver/settings.ts';
import { readState, writeState, type Database } from '../receiver/store/database.ts';
import { Inquiries } from '../receiver/store/inquiries.ts';
import { Outbox } from '../receiver/store/outbox.ts';
import { QuestionnaireHistory } from '../receiver/store/questionnaires.ts';
import { DAY_MS, deleteAll, expired } from '../receiver/store/retention.ts';
import { inquiryCount } from '../receiver/warnings.ts';

export interface Runtime {
  database: Database;
  /** Asks for one call of `work` at that time, in place of any that was asked for before. */
  wakeAt(time: number): void;
  openTransport?(smtpUrl: string): Transporter;
}

export interface Receiver {
  /** For the addresses that `routeOf` knows. */
  fetch(request: Request, client: Client): Response | Promise<Response>;
  /** Call it for each new build, and at every start with settings that may have changed. */
  update(site: Manifest): void;
  /** Delivers and deletes what is due. Never rejects. */
  work(): Promise<void>;
  stop(): Promise<void>;
}

const GUESSES = 10;
const GUESS_WINDOW_MS = 10 * 60_000;
/** How often the rate limits drop old IP addresses, as the privacy notice promises. It has to hold on a quiet site too. */
const FORGET_MS = 60_000;

type Route = { name: 'endpoint' | 'health' } | { name: 'inbox'; root: string };

/**
 * Which addresses are the receiver's; all others are the site's. Each is under the site's base path, and at the root
 * for a receiver on a host of its own.
 */
export function routeOf({ base, receiverPath, receiverUrl }: Manifest, path: string): Route | undefined {
  const is = (own: string): boolean => path === own || path === `${own}/`;
  if (is(receiverPath) || (receiverUrl && is(new URL(receiverUrl).pathname))) return { name: 'endpoint' };
  for (const prefix of [base, '/']) {
    const root = `${prefix}_inbox/`;
    if (is(`${prefix}api/health`)) return { name: 'health' };
    if (`${path}/`.startsWith(root)) return { name: 'inbox', root };
  }
  return undefined;
}

export function openReceiver(runtime: Runtime, settings: Settings, firstSite: Manifest): Receiver {
  const { database } = runtime;
  const site = (): Manifest => context.site;
  const channels = [...mailChannels(settings, site, runtime.openTransport), ...webhookChannels(settings, site)];
  const context: ReceiverContext = {
    site: firstSite,
    settings,
    database,
    schedule,
    inquiries: new Inquiries(database),
    outbox: new Outbox(database),
    questionnaires: new QuestionnaireHistory(database),
    dispatcher: new Dispatcher(database, channels, settings.firstRetryMs),
    postLimit: new RateLimit(settings.rateLimit, settings.rateWindowMs),
    guessLimit: new RateLimit(GUESSES, GUESS_WINDOW_MS),
  };
  const { outbox, questionnaires, dispatcher, postLimit, guessLimit } = context;
  const limits = [postLimit, guessLimit];
  questionnaires.learn(firstSite.locales.map(({ questionnaire }) => questionnaire));

  /** True from `update` until the new site is saved in the database. */
  let hasPendingUpdate = false;
  let isStopped = false;
  let upkeep: Promise<void> | undefined;
  let upkeepAt = readState<number>(database, 'upkeep') ?? 0;

  function schedule(): void {
    if (isStopped) return;
    const forgetAt = limits.some(({ size }) => size > 0) ? Date.now() + FORGET_MS : Infinity;
    let dueAt = Date.now() + settings.firstRetryMs;
    try {
      dueAt = hasPendingUpdate ? Infinity : dispatcher.nextDueAt();
    } catch (error) {
      console.error(`The outbox is not available: ${messageOf(error)}.`);
    }
    runtime.wakeAt(Math.min(dueAt, forgetAt, upkeep ? Date.now() + FORGET_MS : upkeepAt));
  }

  /** Deletes expired inquiries and saves an updated site. It runs daily, and after each update. */
  async function runUpkeep(): Promise<void> {
    const now = Date.now();
    const tomorrow = now - (now % DAY_MS) + DAY_MS;
    upkeepAt = tomorrow;
    try {
      if (hasPendingUpdate) await database.write(applyUpdate);
      const count = await deleteAll(database, expired(now));
      if (count > 0) {
        console.log(`Deleted ${inquiryCount(count)}, as the privacy notice promises.`);
        await database.wipe();
      }
      await database.write(() => writeState(database, 'upkeep', tomorrow));
    } catch (error) {
      if (!isStopped) console.error(`The upkeep failed, and is tried again: ${messageOf(error)}`);
      upkeepAt = Date.now() + FORGET_MS;
    }
  }

  function applyUpdate(): void {
    questionnaires.save();
    writeState(database, 'site', site());
    outbox.readdress(dispatcher.destinations(), dispatcher.sendsReceipts, Date.now());
    hasPendingUpdate = false;
  }

  function health(): Response {
    const waitingFor = dispatcher.waiting(Date.now() - settings.overdueMs, 1).map(({ channel }) => channel);
    const headers = { 'Cache-Control': 'no-store' };
    if (waitingFor.length === 0) return Response.json({ status: 'ok' }, { headers });
    return Response.json({ status: 'overdue', waitingFor }, { status: 503, headers });
  }

  const inbox = createInbox(context);
  const app = new Hono<{ Bindings: Client }>().all('*', (c) => {
    const route = routeOf(site(), new URL(c.req.url).pathname);
    if (route?.name === 'inbox') return inbox(c.req.raw, c.env, route.root);
    if (route?.name === 'health') return health();
    return answerEndpoint(c, {
      site: site(),
      client: c.env,
      allowedOrigins: settings.allowedOrigins,
      addRetired: (questionnaire) => questionnaires.withRetired(questionnaire),
      store: (checked) => storeInquiry(context, checked, c.env),
    });
  });

  return {
    fetch: app.fetch,
    update(next) {
      context.site = next;
      questionnaires.learn(next.locales.map(({ questionnaire }) => questionnaire));
      hasPendingUpdate = true;
      upkeepAt = 0;
      schedule();
    },
    async work() {
      for (const limit of limits) limit.forgetExpired();
      if (upkeepAt <= Date.now()) upkeep ??= runUpkeep().then(() => void (upkeep = undefined));
      // Until the update is applied, the outbox may name an address that is no longer the owner's.
      if (hasPendingUpdate) await upkeep;
      const delivering = hasPendingUpdate ? undefined : dispatcher.deliver(schedule);
      await Promise.all([upkeep, delivering]);
      schedule();
    },
    async stop() {
      isStopped = true;
      await Promise.all([upkeep, dispatcher.stop()]);
    },
  };
}
