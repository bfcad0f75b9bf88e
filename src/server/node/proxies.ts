/** Finds the client behind the proxies. */
import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, type BlockList } from 'node:net';
import type { Client } from '../../receiver/client.ts';

/** Each proxy appends the address that it saw. What stands left of the first stranger is that stranger's claim. */
export function clientOf({ headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>, proxies: BlockList): Client {
  const isTrusted = (address: string): boolean => proxies.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
  let address = socket.remoteAddress ?? '';
  const forwardedHost = headers['x-forwarded-host']?.toString().split(',')[0];
  if (!isTrusted(address)) return { address };

  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  for (const hop of hops.reverse()) {
    const withoutPort = hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
    if (!isIP(withoutPort) || !isTrusted(address)) break;
    address = withoutPort;
  }
  return { address, forwardedHost };
}
