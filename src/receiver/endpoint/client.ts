/** Who is asking, and from which site. */
import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, SocketAddress, type BlockList } from 'node:net';

type Incoming = Pick<IncomingMessage, 'headers' | 'socket'>;

const isAmong = (proxies: BlockList, address = ''): boolean =>
  proxies.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');

/** One household gets a whole IPv6 /64, so that is what counts as one client. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const canonical = new SocketAddress({ address, family: 'ipv6' }).address;
  if (canonical.includes('.')) return canonical.replace(/.*:/, '');
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** Each proxy appends the address that it saw. What stands left of the first stranger is that stranger's claim. */
export function clientOf({ headers, socket }: Incoming, proxies: BlockList): string {
  let client = socket.remoteAddress ?? '';
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  for (const hop of hops.reverse()) {
    const withoutPort = hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
    if (!isAmong(proxies, client) || !isIP(withoutPort)) break;
    client = withoutPort;
  }
  return networkOf(client);
}

/** Browsers name the page's origin on every post. Other clients name none, and no other site can steer them. */
export function comesFromOwnSite({ headers, socket }: Incoming, origins: string[], proxies: BlockList): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origins.includes(origin)) return true;
  // The browser's own verdict still holds behind a proxy that rewrites Host.
  if (headers['sec-fetch-site'] === 'same-origin') return true;
  const forwardedHost = isAmong(proxies, socket.remoteAddress) ? headers['x-forwarded-host'] : undefined;
  const from = URL.parse(origin)?.host;
  return Boolean(from) && (from === host || from === forwardedHost?.toString().split(',')[0]);
}
