/** `npm run serve`: the built site and the receiver on one port. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { Build } from './build.ts';
import { isEndpointPath } from './endpoint/endpoint.ts';
import { messageOf, ReceiverError, reportingErrors } from './errors.ts';
import { answerWithFile } from './files.ts';
import { openReceiver, type Receiver } from './receiver.ts';
import { readSettings, type Environment, type Settings } from './settings.ts';
import { databaseFile } from './store/database.ts';

/** How long requests that are under way get to finish. */
const STOP_WAIT_MS = 4000;

function createApp(build: Build, receiver: Receiver): Hono<{ Bindings: HttpBindings }> {
  // A cached page has to get the policy of the newest build, and a catalog its CORS header.
  const retainedHeaders = [...RETAINED_304_HEADERS, 'content-security-policy', 'access-control-allow-origin'];
  return new Hono<{ Bindings: HttpBindings }>().use(etag({ retainedHeaders }), compress()).all('*', (c) => {
    if (build.refresh()) receiver.update(build.manifest);
    return isEndpointPath(build.manifest, new URL(c.req.url).pathname) ? receiver.answer(c) : answerWithFile(c, build);
  });
}

/** Returns the origin that it listens on. */
async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new ReceiverError(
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
    await receiver.close();
    process.exit(0);
  }
  // Ctrl+C arrives twice: from the terminal, and through the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => (stopping ??= stop()));
}

export const serve = (env: Environment): Promise<void> =>
  reportingErrors(async () => {
    // Under load, V8 would enlarge its space for short-lived objects, and with it the server by half.
    setFlagsFromString('--semi-space-growth-factor=1');
    const settings = readSettings(env);
    const build = new Build(settings.outDir);
    const { name, base, email } = build.manifest;

    // The port comes first: a second server that was started by mistake must not touch the outbox.
    const server = createServer({ requestTimeout: 60_000 });
    const origin = await listen(server, settings);
    try {
      const receiver = openReceiver(settings, build.manifest);
      server.on('request', getRequestListener(createApp(build, receiver).fetch));
      stopOnSignal(server, receiver);
    } catch (error) {
      server.close();
      throw error;
    }

    const kept = `Inquiries are kept in ${databaseFile(settings.dataDir)}`;
    console.log(`${name} is at ${origin}${base}`);
    console.log(
      settings.smtpUrl
        ? `${kept} and mailed to ${settings.mailTo ?? email}.`
        : `${kept}. Without SMTP_URL they are not mailed; to see them, run: npm run inquiries -- list`,
    );
  });
