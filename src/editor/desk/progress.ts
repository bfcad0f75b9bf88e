/** How far each person's publication has got. */
import { EventEmitter, once } from 'node:events';
import type { Refusal } from '../files.ts';
import type { Person } from './workspace.ts';

export interface Progress {
  step: 'waiting' | 'pulling' | 'building' | 'pushing' | 'live' | 'failed';
  refusal?: Pick<Refusal, 'reason' | 'values'>;
}

/** Shorter than any proxy's patience. */
const LONGEST_WAIT_MS = 20_000;

const latest = new Map<string, Progress>();
const changes = new EventEmitter().setMaxListeners(0);

export const progressOf = ({ email }: Person): Progress | undefined => latest.get(email);

export function report({ email }: Person, progress: Progress): void {
  latest.set(email, progress);
  changes.emit(email);
}

/** Settles once the publication has left this step, or after a while. A page waits on this, and so need not poll. */
export async function leaving(person: Person, step: Progress['step']): Promise<void> {
  if (progressOf(person)?.step !== step) return;
  await once(changes, person.email, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }).catch(() => {});
}
