/** wrangler takes the domains in its configuration for all that a Worker has, and detaches any other. So we ask first. */
import { messageOf, UserError } from '../../errors.ts';
import type { Environment } from '../../receiver/settings.ts';
import type { Place } from './project.ts';

/** What `wrangler auth token --json` prints. */
export type Login = { token: string } | { key: string; email: string };

async function ask<Item>(path: string, login: Login, env: Environment): Promise<Item[]> {
  const headers: Record<string, string> =
    'token' in login
      ? { Authorization: `Bearer ${login.token}` }
      : { 'X-Auth-Key': login.key, 'X-Auth-Email': login.email };
  const response = await fetch(`${env.CLOUDFLARE_API_BASE_URL || 'https://api.cloudflare.com/client/v4'}${path}`, {
    headers,
  });
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return (await response.json()).result;
}

async function attachedDomains(worker: string, login: Login, env: Environment): Promise<string[]> {
  const { CLOUDFLARE_ACCOUNT_ID: id } = env;
  const accounts = id ? [{ id }] : await ask<{ id: string }>('/accounts', login, env);
  const lists = accounts.map((account) =>
    ask<{ hostname: string; service: string }>(`/accounts/${account.id}/workers/domains?service=${worker}`, login, env),
  );
  return (await Promise.all(lists)).flat().flatMap(({ hostname, service }) => (service === worker ? hostname : []));
}

export const hasDomain = ({ routes }: Place): boolean => routes.some((route) => typeof route !== 'string');

/** Adds the domains that the published Worker has, such as the one without `www`. */
export async function withAttachedDomains(place: Place, login: Login, env: Environment): Promise<Place> {
  const attached = await attachedDomains(place.name, login, env).catch((error: unknown) => {
    const cause = `Cloudflare did not say which domains the Worker has (${messageOf(error)}), and none must get lost`;
    throw new UserError(`${cause}. Nothing was published. If you have several accounts, set CLOUDFLARE_ACCOUNT_ID.`);
  });
  const further = attached.filter(
    (host) => !place.routes.some((route) => typeof route !== 'string' && route.pattern === host),
  );
  return {
    ...place,
    routes: [...place.routes, ...further.map((pattern) => ({ pattern, custom_domain: true as const }))],
  };
}
