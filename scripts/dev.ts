/** The development server, with the receiver. It starts afresh when the content changes, and the browser reloads. */
import { watch } from 'node:fs';
import { dev } from 'astro';
import { developmentReceiver } from '../src/receiver/dev.ts';
import { loadSite } from '../src/site/load.ts';
import { ContentError } from '../src/site/problems.ts';
import type { Site } from '../src/site/types.ts';

type Stop = () => Promise<void>;

async function start(site: Site): Promise<Stop> {
  const receiver = developmentReceiver(site, process.env);
  const server = await dev({
    server: { host: process.env.HOST || '127.0.0.1', port: Number(process.env.PORT || 4321) },
    integrations: [
      {
        name: 'receiver',
        hooks: { 'astro:server:setup': ({ server }) => void server.middlewares.use(receiver.middleware) },
      },
    ],
  });
  return async () => {
    await server.stop();
    await receiver.close();
  };
}

export async function develop(): Promise<void> {
  let stop: Stop | undefined;

  async function restart(): Promise<void> {
    try {
      const site = await loadSite();
      await stop?.();
      stop = await start(site);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      console.error(`${error.message}\nWaiting for a change.`);
    }
  }

  let queue = restart();
  let timer: NodeJS.Timeout | undefined;
  // One save makes several events.
  watch(process.env.CONTENT_DIR || 'content', { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(restart)), 150);
  });
  await queue;
}
