/** Which addresses are the receiver's. All others are the site's. */
import type { Manifest } from '../hosting/manifest.ts';

export type Route = { name: 'endpoint' | 'health' } | { name: 'inbox'; root: string };

/** Each is under the site's base path, and at the root for a receiver on a host of its own. */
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
