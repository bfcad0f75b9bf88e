/** Works through the outbox, one mail at a time, and never gives up on one. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { NodemailerError } from 'nodemailer';
import { messageOf } from '../errors.ts';
import { whenUnlocked } from '../store/database.ts';
import type { Outbox } from '../store/outbox.ts';

const LONGEST_RETRY_MS = 10 * 60_000;
const IDLE_MS = 60_000;
const STOP_WAIT_MS = 3000;

export const retryDelay = (attempts: number, firstRetryMs: number): number =>
  Math.min(firstRetryMs * 2 ** (attempts - 1), LONGEST_RETRY_MS);

export interface Courier {
  /** Says that there is new mail. */
  wake(): void;
  /** Gives a mail that is under way a moment to arrive. */
  stop(): Promise<void>;
}

export function startCourier(
  outbox: Outbox,
  send: (reference: string) => Promise<unknown>,
  firstRetryMs: number,
): Courier {
  const stopping = new AbortController();
  let waking = new AbortController();
  const pause = (ms: number, { signal }: AbortController): Promise<unknown> =>
    sleep(ms, undefined, { signal }).catch(() => 'cut short');

  async function sendNext(): Promise<void> {
    const claimed = await whenUnlocked(() => outbox.claim(Date.now()));
    if (!claimed) return;
    const { reference, attempts } = claimed;
    const failure = await send(reference).then(
      () => undefined,
      (error: NodemailerError) => error,
    );
    if (!failure) return whenUnlocked(() => outbox.markSent(reference, Date.now()));

    const delay = retryDelay(attempts, firstRetryMs);
    // A mail server's reply may quote the mail, so only its codes are logged.
    const codes = [failure.code, failure.responseCode].filter(Boolean).join(' ');
    console.error(`Mail for ${reference} failed (${codes}). Next attempt in ${delay / 1000} s.`);
    await whenUnlocked(() => outbox.postpone(reference, Date.now() + delay, failure.message));
    // Unless the server refused just this message, the next one would fail too.
    if (failure.code !== 'EMESSAGE') await pause(firstRetryMs, stopping);
  }

  async function work(): Promise<void> {
    let hasStarted = false;
    while (!stopping.signal.aborted) {
      try {
        // A restart often follows a mended setting, or a crash in the middle of a mail.
        if (!hasStarted) await whenUnlocked(() => outbox.makeAllDue(Date.now()));
        hasStarted = true;
        const wait = outbox.nextDueAt() - Date.now();
        waking = new AbortController();
        if (wait <= 0) await sendNext();
        else if (!stopping.signal.aborted) await pause(Math.min(wait, IDLE_MS), waking);
      } catch (error) {
        if (!stopping.signal.aborted) console.error(`The outbox is not available: ${messageOf(error)}.`);
        await pause(firstRetryMs, stopping);
      }
    }
  }

  const working = work();
  return {
    wake: () => waking.abort(),
    async stop() {
      stopping.abort();
      waking.abort();
      await Promise.race([working, sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    },
  };
}
