/** Who is asking, and from which site. */

/** What only the runtime knows about the sender of a request. */
export interface Client {
  /** Its IP address. */
  address: string;
  /** The host that it asked for, if a trusted proxy has put another in its place. */
  forwardedHost?: string;
}

/** One household gets a whole IPv6 /64, so that is what counts as one client. */
export function rateLimitKey({ address }: Client): string {
  if (!address.includes(':') || address.includes('.')) return address.replace(/.*:/, '');
  const canonical = URL.parse(`http://[${address.replace(/%.*/, '')}]`)?.hostname.slice(1, -1) ?? '';
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** Browsers name the page's origin on every post. Other clients name none, and no other site can steer them. */
export function comesFromOwnSite({ url, headers }: Request, { forwardedHost }: Client, origins: string[]): boolean {
  const origin = headers.get('Origin');
  if (origin === null || origins.includes(origin)) return true;
  // The browser's own verdict still holds behind a proxy that rewrites Host.
  if (headers.get('Sec-Fetch-Site') === 'same-origin') return true;
  const from = URL.parse(origin)?.host;
  return Boolean(from) && (from === new URL(url).host || from === forwardedHost);
}
