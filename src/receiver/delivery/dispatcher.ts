/** Works through the outbox. Each channel goes at its own pace, so one that hangs holds up no other. */
import { messageOf } from '../../errors.ts';
import type { Database } from '../store/database.ts';
import { Inquiries, type StoredInquiry } from '../store/inquiries.ts';
import { Outbox, type ChannelName, type Claim, type Destination, type OwnerChannel } from '../store/outbox.ts';
import { DAY_MS } from '../store/retention.ts';

const LONGEST_RETRY_MS = 10 * 60_000;
/** When to look again at a channel that is at work, in case the process dies meanwhile. */
const BUSY_MS = 30_000;

export const retryDelay = (attempts: number, firstRetryMs: number): number =>
  Math.min(firstRetryMs * 2 ** (attempts - 1), LONGEST_RETRY_MS);

export interface Failure {
  /** Safe to log, unlike `message`, in which a server may quote the inquiry. */
  code: string;
  message: string;
  /** Whether the next inquiry would fail too. */
  isOutage: boolean;
  /** Whether the other side has said never to try again. */
  isFinal?: boolean;
}

/** What one attempt sends. */
export interface Outgoing {
  inquiries: [StoredInquiry, ...StoredInquiry[]];
  addresses: string[];
  isDigest: boolean;
}

export interface Channel {
  name: ChannelName;
  /** Where the owner gets inquiries on this channel. */
  addresses(): string[];
  /** Resolves to the failures, by address. */
  send(outgoing: Outgoing): Promise<Map<string, Failure>>;
  /** Called when nothing more is due. */
  disconnect?(): void;
}

interface Queue {
  channel: Channel;
  pausedUntil: number;
  working?: Promise<void>;
}

export class Dispatcher {
  private readonly database: Database;
  private readonly queues: Queue[];
  private readonly firstRetryMs: number;
  private readonly outbox: Outbox;
  private readonly inquiries: Inquiries;
  private isStopped = false;

  constructor(database: Database, channels: Channel[], firstRetryMs: number) {
    this.database = database;
    this.queues = channels.map((channel) => ({ channel, pausedUntil: 0 }));
    this.firstRetryMs = firstRetryMs;
    this.outbox = new Outbox(database);
    this.inquiries = new Inquiries(database);
  }

  get sendsReceipts(): boolean {
    return this.queues.some(({ channel }) => channel.name === 'receipt');
  }

  /** Where the owner wants inquiries to go. */
  destinations(): Destination[] {
    return this.queues.flatMap(({ channel }) =>
      channel.addresses().map((address) => ({ channel: channel.name, address })),
    );
  }

  /** For each of the owner's channels, how many inquiries have waited since that time, up to `limit`. */
  waiting(since: number, limit?: number): { channel: OwnerChannel; count: number }[] {
    return this.queues
      .flatMap(({ channel: { name } }) =>
        name === 'receipt' ? [] : { channel: name, count: this.outbox.waiting(name, since, limit) },
      )
      .filter(({ count }) => count > 0);
  }

  private dueAt({ channel, pausedUntil }: Queue): number {
    return this.isStopped ? Infinity : Math.max(this.outbox.nextDueAt(channel.name), pausedUntil);
  }

  nextDueAt(): number {
    return Math.min(...this.queues.map((queue) => (queue.working ? Date.now() + BUSY_MS : this.dueAt(queue))));
  }

  /** Sends all that is due. `onIdle` is called whenever a channel has finished. */
  async deliver(onIdle: () => void): Promise<void> {
    for (const queue of this.queues) {
      queue.working ??= this.drain(queue).then(() => {
        queue.working = undefined;
        onIdle();
      });
    }
    await Promise.all(this.queues.map(({ working }) => working));
  }

  /** Resolves when what is under way has arrived. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.queues.map(({ working }) => working));
  }

  private async drain(queue: Queue): Promise<void> {
    try {
      while (this.dueAt(queue) <= Date.now()) {
        const claim = await this.database.write(() => this.outbox.claim(queue.channel.name, Date.now()));
        if (claim) await this.attempt(queue, claim);
      }
    } catch (error) {
      if (!this.isStopped) console.error(`The outbox is not available: ${messageOf(error)}.`);
      queue.pausedUntil = Date.now() + this.firstRetryMs;
    }
    queue.channel.disconnect?.();
  }

  private async attempt(queue: Queue, claim: Claim): Promise<void> {
    const { channel, ids, addresses, inDigest, attempts, queuedAt } = claim;
    const [first, ...others] = ids.flatMap((id) => this.inquiries.withId(id) ?? []);
    if (!first) return;
    const failures = await queue.channel.send({ inquiries: [first, ...others], addresses, isDigest: inDigest });

    const now = Date.now();
    const delay = retryDelay(attempts, this.firstRetryMs);
    // Only a receipt is ever given up: its address may be mistyped, and a late one helps nobody.
    const isGivenUp = ({ isFinal }: Failure): boolean => channel === 'receipt' && (isFinal || now - queuedAt > DAY_MS);
    for (const failure of new Set(failures.values())) {
      const what = { mail: 'Mail', webhook: 'The webhook', receipt: 'The receipt' }[channel];
      const next = isGivenUp(failure) ? 'It is given up' : `Next attempt in ${delay / 1000} s`;
      console.error(`${what} for ${inDigest ? 'suspected spam' : first.reference} failed (${failure.code}). ${next}.`);
      if (failure.isOutage) queue.pausedUntil = now + this.firstRetryMs;
    }

    await this.database.write(() => {
      // The id of an inquiry that was deleted meanwhile may belong to a new one by now.
      const stillStored = [first, ...others].filter(({ id, reference }) => this.inquiries.find(reference)?.id === id);
      const settled = { ...claim, ids: stillStored.map(({ id }) => id) };
      for (const address of addresses) {
        const failure = failures.get(address);
        if (!failure) this.outbox.markSent(settled, address, now);
        else this.outbox.markFailed(settled, address, failure.message, isGivenUp(failure) ? undefined : now + delay);
      }
      // Reaching any of the owner's addresses counts as seen, which allows the later deletion.
      const hasReachedOwner = channel !== 'receipt' && failures.size !== addresses.length;
      if (!hasReachedOwner) return;
      for (const id of settled.ids) this.inquiries.markSeen(['id = ?', id], now);
    });
  }
}
