/** Sends changes as they are typed. */
import type { Edit } from '../desk/actions.ts';
import type { Doc } from '../documents/values.ts';
import type { Refusal } from '../files.ts';
import { ask } from './server.ts';
import { go, refreshStatus, showFault, state, update } from './state.ts';
import { keepUnsent, TAB } from './unsent.ts';

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const TYPING_MS = 3000;
/** These pass, so the changes wait. */
const PASSING = ['offline', 'signedOut', 'stopped', 'failed'];

const pending = new Map<string, Edit>();
let timer: ReturnType<typeof setTimeout> | undefined;
let sending = Promise.resolve();
let lastChange = 0;

export const isTyping = (): boolean => Date.now() - lastChange < TYPING_MS;

export function noteChange(file: string, before: Doc | undefined, after: Doc | undefined): void {
  pending.set(file, { file, before: pending.has(file) ? pending.get(file)!.before : before, after, tab: TAB });
  keepUnsent([...pending.values()]);
  lastChange = Date.now();
  update({ saving: 'saving' });
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

async function send(): Promise<void> {
  const edits = [...pending.values()];
  if (edits.length === 0) return;
  try {
    await ask('save', edits);
  } catch (error) {
    if (PASSING.includes((error as Refusal).reason)) timer = setTimeout(save, RETRY_MS);
    else keepUnsent([]);
    return update({ saving: error as Refusal });
  }
  for (const sent of edits) {
    const latest = pending.get(sent.file)!;
    if (latest === sent) pending.delete(sent.file);
    else pending.set(sent.file, { ...latest, before: sent.after });
  }
  keepUnsent([...pending.values()]);
  await refreshStatus();
  if (pending.size === 0) update({ saving: 'saved' });
}

/** Resolves once all that was typed has been sent, or has failed to be. */
export function save(): Promise<void> {
  clearTimeout(timer);
  return (sending = sending.then(send));
}

/** For a page that is opened. What the server has refused for good is given up with the page that had it. */
export async function saveOrGiveUp(): Promise<void> {
  await save();
  const { saving } = state;
  if (typeof saving === 'string') return;
  if (PASSING.includes(saving.reason)) throw saving;
  pending.clear();
  update({ saving: 'saved' });
  showFault(saving);
}

/** Does something to the drafts, and confirms it. If the work returns a path, that page opens. */
export async function act(work: () => Promise<string | void>, confirmation?: string): Promise<void> {
  try {
    await saveOrGiveUp();
    go((await work()) || state.path);
    update({ message: confirmation ? { text: confirmation } : undefined });
  } catch (error) {
    showFault(error);
  }
  await refreshStatus();
}

addEventListener(
  'beforeunload',
  (event) => void (pending.size > 0 && state.saving !== 'saving' && event.preventDefault()),
);
