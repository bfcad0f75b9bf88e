/** Counts per client, in fixed windows and in bounded memory. */
export class RateLimit {
  /** In the order in which they end. */
  private readonly windows = new Map<string, { endsAt: number; count: number }>();
  private readonly limit: number;
  private readonly windowMs: number;
  private readonly maxClients: number;

  constructor(limit: number, windowMs: number, maxClients = 10_000) {
    this.limit = limit || Infinity;
    this.windowMs = windowMs;
    this.maxClients = maxClients;
  }

  get size(): number {
    return this.windows.size;
  }

  /** 0 if the client may go ahead. */
  secondsToWait(client: string, now = Date.now()): number {
    const window = this.windows.get(client);
    return window && window.count >= this.limit ? Math.max(0, Math.ceil((window.endsAt - now) / 1000)) : 0;
  }

  count(client: string, now = Date.now()): void {
    this.forgetExpired(now);
    const window = this.windows.get(client) ?? { endsAt: now + this.windowMs, count: 0 };
    window.count += 1;
    this.windows.set(client, window);
    const [oldest = ''] = this.windows.keys();
    if (this.windows.size > this.maxClients) this.windows.delete(oldest);
  }

  forgetExpired(now = Date.now()): void {
    for (const [client, { endsAt }] of this.windows) {
      if (endsAt > now) return;
      this.windows.delete(client);
    }
  }
}
