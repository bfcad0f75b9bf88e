/** With `EDITOR_REMOTE`, the editor pulls before it publishes and pushes after, until that has worked. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { messageOf } from '../../errors.ts';
import { Refusal } from '../files.ts';
import { writeWhole } from './content.ts';
import { askGit, git, inNameOf, slowGit } from './git.ts';
import { PLACES } from './places.ts';

export const REMOTE = process.env.EDITOR_REMOTE;

const RETRY_MS = 60_000;
const MERGER = { name: 'Editor', email: 'editor@localhost' };

const branch = (): string => git(['symbolic-ref', '--short', 'HEAD']);

/** A remote that cannot be reached holds nothing up here: the push will say so. */
export async function pull(): Promise<void> {
  if (!REMOTE) return;
  const isFetched = await slowGit('fetch', REMOTE, branch()).then(
    () => true,
    () => false,
  );
  if (!isFetched) return;
  try {
    // Git itself refuses a merge that would touch uncommitted work.
    git(['merge', '--ff', '--no-edit', '--no-verify', '--no-autostash', '--no-gpg-sign', 'FETCH_HEAD'], {
      env: inNameOf(MERGER),
    });
  } catch (error) {
    const clashing = askGit('diff', '--name-only', '--diff-filter=U');
    if (askGit('rev-parse', '--verify', '-q', 'MERGE_HEAD')) git(['merge', '--abort']);
    throw new Refusal('cannotPull', { cause: clashing || (error as Refusal).values.cause! });
  }
}

/** Why the last push failed. It is empty until a push has been tried. */
export const pushFault = (): string | undefined =>
  existsSync(PLACES.unpushed) ? readFileSync(PLACES.unpushed, 'utf8') : undefined;

export function owePush(): void {
  if (REMOTE) writeWhole(PLACES.unpushed, '');
}

let timer: NodeJS.Timeout | undefined;

/** It never throws. `retry` is called a minute after a failure. */
export async function push(retry: () => void): Promise<void> {
  clearTimeout(timer);
  if (pushFault() === undefined) return;
  try {
    const send = (): Promise<void> => slowGit('push', REMOTE!, `HEAD:refs/heads/${branch()}`);
    // Somebody else may have pushed meanwhile.
    if (REMOTE) await send().catch(() => pull().then(send));
    rmSync(PLACES.unpushed);
  } catch (error) {
    writeWhole(PLACES.unpushed, String((error instanceof Refusal && error.values.cause) || messageOf(error)));
    timer = setTimeout(retry, RETRY_MS);
  }
}
