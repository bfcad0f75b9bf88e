/** What an import has left to look at. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTE_START } from '../../import/notes.ts';
import type { ContentFolder } from '../../site/content-folder.ts';
import { summarised } from '../../site/problems.ts';
import { hint, type Finding } from '../finding.ts';

export function checkImported(content: ContentFolder): Finding[] {
  const message = `has notes from the import. Settle each comment that starts with ${NOTE_START} and delete it`;
  const noted = content
    .list('posts')
    .flatMap((post) => content.list(`posts/${post}`).map((name) => `posts/${post}/${name}`))
    .filter((file) => file.endsWith('.md') && readFileSync(join(content.directory, file), 'utf8').includes(NOTE_START))
    .map((file) => ({ file: `content/${file}`, message }));
  return summarised(noted).map((problem) => hint(problem.file, undefined, problem.message));
}
