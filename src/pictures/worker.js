// A thread that fills the cache. Plain JavaScript, as it has to bring the hook that strips the types.
import { once } from 'node:events';
import { enableCompileCache } from 'node:module';
import { availableParallelism } from 'node:os';
import { parentPort } from 'node:worker_threads';
import '../strip-types.js';

enableCompileCache();
const [{ generatedFiles }, { allPages }, { renderBody }] = await Promise.all([
  import('./index.ts'),
  import('../site/addresses.ts'),
  import('../site/markdown/to-html.ts'),
  // Drawing would load these later, when the cores are busy.
  import('satori'),
  import('subset-font'),
]);
const [{ site, backdrops }] = await once(
  /** @type {import('node:worker_threads').MessagePort} */ (parentPort),
  'message',
);

// The pages need their highlighted code first.
for (const { page } of allPages(site)) {
  if (page.body && /```|~~~/.test(page.body.markdown)) renderBody(page.body, () => ({}));
}

const waiting = generatedFiles(site, backdrops).values();

// sharp works on threads of its own. One core is left to Astro, which takes longest.
const atOnce = Math.max(1, availableParallelism() - 1);
await Promise.all(
  Array.from({ length: atOnce }, async () => {
    for (const { draw, isCached } of waiting) if (!isCached()) await draw();
  }),
);
