/** The commits that changed `content/`, and taking one back. */
import { entryOf, Refusal } from '../files.ts';
import { docIn, store, versionOf } from './content.ts';
import { titleOf } from './entries.ts';
import { askGit, fileAt, git, hasRepository } from './git.ts';
import type { Workspace } from './workspace.ts';

export interface Publication {
  id: string;
  author: string;
  time: string;
  subject: string;
  /** The first commit has no state before it. */
  canBeTakenBack: boolean;
}

const PER_PAGE = 50;

export function publications(skip: number): { publications: Publication[]; hasMore: boolean } {
  const format = '--format=%H%x00%an%x00%aI%x00%P%x00%s';
  const log = hasRepository() && askGit('log', '--no-merges', `--skip=${skip}`, `-n${PER_PAGE + 1}`, format, '--', '.');
  const all = (log ? log.split('\n') : []).map((line) => {
    const [id = '', author = '', time = '', parent, subject = ''] = line.split('\0');
    return { id, author, time, subject, canBeTakenBack: Boolean(parent) };
  });
  return { publications: all.slice(0, PER_PAGE), hasMore: all.length > PER_PAGE };
}

/** As changes in the editor, which the person then reviews and publishes. What has changed since stays. */
export function takeBack(workspace: Workspace, id: string): void {
  if (!/^[\da-f]{40,64}$/.test(id)) throw new Refusal('noFile', { file: id });
  const changed = git(['diff', '--name-only', '--no-renames', '--relative', '-z', `${id}^`, id]).split('\0');
  for (const file of changed.filter((one) => one && !/(^|\/)\./.test(one))) {
    const [earlier, later] = [fileAt(`${id}^`, file), fileAt(id, file)];
    const [mine, base] = [earlier, later].map((bytes) => bytes && docIn(file, bytes));
    const model = earlier && { version: store(file, earlier), over: later && versionOf(file, later) };
    if (workspace.drafts.has(file)) throw new Refusal('publishFirst', { name: titleOf(workspace, entryOf(file)) });
    workspace.put({ file, base, mine, model });
  }
}
