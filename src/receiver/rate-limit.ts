/** Counts per client or account, in fixed windows and in bounded memory. */
export class RateLimit {
  /** In the order in which they end. */
  private readonly windows = new Map<string, { endsAt: number; count: number }>();
  private readonly limit: number;
  private readonly windowMs: number;
  private readonly maxKeys: number;

  constructor(limit: number, windowMs: number, maxKeys = 10_000) {
    this.limit = limit || Infinity;
    this.windowMs = windowMs;
    this.maxKeys = maxKeys;
  }

  get size(): number {
    return this.windows.size;
  }

  /** A window that has not begun yet dates from a clock that was ahead. */
  private isRunning(endsAt: number, now: number): boolean {
    return now < endsAt && endsAt - this.windowMs <= now;
  }

  /** 0 if the client may go ahead. */
  secondsToWait(key: string, now = Date.now()): number {
    const window = this.windows.get(key);
    const isFull = window && window.count >= this.limit && this.isRunning(window.endsAt, now);
    return isFull ? Math.ceil((window.endsAt - now) / 1000) : 0;
  }

  count(key: string, now = Date.now()): void {
    this.forgetExpired(now);
    const window = this.windows.get(key) ?? { endsAt: now + this.windowMs, count: 0 };
    window.count += 1;
    this.windows.set(key, window);
    const [oldest = ''] = this.windows.keys();
    if (this.windows.size > this.maxKeys) this.windows.delete(oldest);
  }

  forget(key: string): void {
    this.windows.delete(key);
  }

  forgetExpired(now = Date.now()): void {
    for (const [key, { endsAt }] of this.windows) {
      if (this.isRunning(endsAt, now)) return;
      this.windows.delete(key);
    }
  }
}
