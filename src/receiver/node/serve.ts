/** `npm run serve`: the built site and the receiver on one port. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { MANIFEST_VERSION, type Manifest } from '../../hosting/manifest.ts';
import { messageOf, UserError } from '../../errors.ts';
import { routeOf, type Receiver } from '../receiver.ts';
import { readSettings, type Environment, type Settings } from '../settings.ts';
import { serveStaticSite } from '../static-site.ts';
import { readState } from '../store/database.ts';
import { warnings } from '../warnings.ts';
import { filesOn, watchManifest } from './files.ts';
import { clientOf } from './proxies.ts';
import { runReceiver } from './runtime.ts';
import { readServerSettings, type ServerSettings } from './settings.ts';
import { databaseFile, SqliteFile } from './sqlite.ts';

/** How long requests that are under way get to finish. */
const STOP_WAIT_MS = 4000;
/** Longer than clients and proxies keep an idle connection, or a post could set out on one that is just being closed. */
const KEEP_ALIVE_MS = 130_000;

/** Returns the origin that it listens on. */
async function listen(server: Server, { host, port }: ServerSettings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use on ${host}. Stop the other server, or set PORT to another number.`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${messageOf(error)}.`,
    );
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

function stopOnSignal(server: Server, receiver: Receiver): void {
  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    setInterval(() => server.closeIdleConnections(), 50);
    setTimeout(() => server.closeAllConnections(), STOP_WAIT_MS);
    await once(server.close(), 'close');
    await receiver.stop();
    process.exit(0);
  }
  // Ctrl+C arrives twice: from the terminal, and through the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => (stopping ??= stop()));
}

/** Inquiries still arrive when the build is gone, from pages that are open or on another host. */
function siteWithoutBuild(database: SqliteFile, outDir: string): Manifest {
  const site = readState<Manifest>(database, 'site');
  const missing = `There is no complete, current build in ${outDir}. Run: npm run build`;
  if (site?.version !== MANIFEST_VERSION) throw new UserError(missing);
  console.error(missing);
  return site;
}

function whereInquiriesGo({ smtpUrl, mailTo, webhookUrl, webhookSecret }: Settings, { email }: Manifest): string {
  const mail = smtpUrl ? ` and mailed to ${mailTo ?? email}` : '';
  const unsigned = webhookSecret ? '' : ', unsigned for lack of WEBHOOK_SECRET';
  const webhook = webhookUrl ? ` and posted to the webhook${unsigned}` : '';
  const advice = smtpUrl ? '' : ' Without SMTP_URL they are not mailed; to see them, run: npm run inquiries -- list';
  return `${mail}${webhook}.${advice}`;
}

export async function serve(env: Environment): Promise<void> {
  // Under load, V8 would enlarge its space for short-lived objects, and with it the server by half.
  setFlagsFromString('--semi-space-growth-factor=1');
  const settings = readSettings(env);
  const serverSettings = readServerSettings(env);
  const { outDir, dataDir, trustedProxies } = serverSettings;

  // The port comes first: a second server that was started by mistake must not touch the outbox.
  const server = createServer({ requestTimeout: 60_000, keepAliveTimeout: KEEP_ALIVE_MS });
  const origin = await listen(server, serverSettings);
  try {
    const database = new SqliteFile(databaseFile(dataDir));
    const files = filesOn(outDir);
    const newManifest = watchManifest(outDir);
    let site = newManifest() ?? siteWithoutBuild(database, outDir);
    const receiver = runReceiver(database, settings, site);

    const app = new Hono<{ Bindings: HttpBindings }>().use(compress()).all('*', (c) => {
      const next = newManifest();
      if (next) {
        site = next;
        receiver.update(site);
      }
      if (!routeOf(site, new URL(c.req.url).pathname)) return serveStaticSite(c, site, files);
      return receiver.fetch(c.req.raw, clientOf(c.env.incoming, trustedProxies));
    });
    server.on('request', getRequestListener(app.fetch));
    stopOnSignal(server, receiver);

    console.log(`${site.name} is at ${origin}${site.base}`);
    console.log(`Inquiries are kept in ${database.file}${whereInquiriesGo(settings, site)}`);
    if (settings.inboxPassword) console.log(`The inbox is at ${site.base}_inbox/, and needs HTTPS in front of it.`);
    for (const warning of warnings(database, site.retentionMonths)) console.error(warning);
  } catch (error) {
    server.close();
    throw error;
  }
}
