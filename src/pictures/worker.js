// A thread that draws into the cache. Plain JavaScript, as it has to bring the hook that strips the types.
import { workerData } from 'node:worker_threads';
import '../strip-types.js';

const { generatedFiles } = await import('./index.ts');
const waiting = generatedFiles(workerData.site, workerData.backdrops).values();

// sharp works on threads of its own, so a few pictures at a time keep them busy.
await Promise.all(
  [1, 2, 3].map(async () => {
    for (const { draw } of waiting) await draw();
  }),
);
