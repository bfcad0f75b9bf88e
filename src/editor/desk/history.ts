/** The commits that changed `content/`, and taking one back. */
import { entryOf, Refusal, SETTINGS_FILES } from '../files.ts';
import type { Change } from './changes.ts';
import { docIn, store, versionOf } from './content.ts';
import { titleOf } from './entries.ts';
import { askGit, fileAt, git, hasRepository } from './git.ts';
import type { Workspace } from './workspace.ts';

export interface Publication {
  id: string;
  author: string;
  time: string;
  subject: string;
  tookBack: boolean;
  /** The first commit has no state before it. */
  canBeTakenBack: boolean;
}

const PER_PAGE = 50;
const TAKE_BACK = 'Take back: ';

/** Names what the person has changed, and not the redirects that follow from it. */
export function subjectFor(workspace: Workspace, changes: Change[]): string {
  const drafts = changes.flatMap(({ file }) => workspace.drafts.get(file) ?? []);
  const entries = [...new Set(drafts.map(({ file }) => entryOf(file)))];
  const titles = entries.map((entry) => (SETTINGS_FILES.includes(entry) ? entry : titleOf(workspace, entry)));
  const start = drafts.every(({ isTakingBack }) => isTakingBack) ? TAKE_BACK : '';
  return start + titles.slice(0, 3).join(', ') + (titles.length > 3 ? ` (+${titles.length - 3})` : '');
}

export function publications(skip: number): { publications: Publication[]; hasMore: boolean } {
  const format = '--format=%H%x00%an%x00%aI%x00%P%x00%s';
  const log = hasRepository() && askGit('log', '--no-merges', `--skip=${skip}`, `-n${PER_PAGE + 1}`, format, '--', '.');
  const all = (log ? log.split('\n') : []).map((line) => {
    const [id = '', author = '', time = '', parent, subject = ''] = line.split('\0');
    const tookBack = subject.startsWith(TAKE_BACK);
    return {
      id,
      author,
      time,
      subject: tookBack ? subject.slice(TAKE_BACK.length) : subject,
      tookBack,
      canBeTakenBack: Boolean(parent),
    };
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
    workspace.put({ file, base, mine, model, isTakingBack: true });
  }
}
