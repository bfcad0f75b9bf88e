// The same tests once more, with `npm run cloudflare -- dev` in the place of `npm run serve`.
import { describe, vi } from 'vitest';
import { installWranglerIfMissing } from '../../src/commands/cloudflare/wrangler.ts';
import { runOnCloudflare } from '../support/receiver.js';

installWranglerIfMissing();
runOnCloudflare();
// That runtime takes seconds to start.
vi.setConfig({ testTimeout: 180_000 });

const FILES = [
  'answers',
  'repeats',
  'clients',
  'source',
  'retry-page',
  'files',
  'mail',
  'webhook',
  'inbox',
  'retention',
  'kills',
];

describe.each(FILES)('on Cloudflare: %s', async (name) => void (await import(`./${name}.test.js`)));
