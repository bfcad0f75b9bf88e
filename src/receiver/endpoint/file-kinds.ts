/** What kind of file some bytes are. The name counts only among kinds that no content tells apart. */
import { endingOf } from '../../inquiry/files.ts';
import type { StagedFile } from '../store/staging.ts';

export interface Kind {
  ending: string;
  type: string;
}

const TEXT_TYPES = new Map([
  ['txt', 'text/plain'],
  ['md', 'text/markdown'],
  ['csv', 'text/csv'],
]);

/** These share one container. */
const OLD_OFFICE_TYPES = new Map([
  ['doc', 'application/msword'],
  ['xls', 'application/vnd.ms-excel'],
  ['ppt', 'application/vnd.ms-powerpoint'],
]);

/** Only UTF-16, which Excel and Notepad can write, has zero bytes in a text. */
const isText = (head: Uint8Array): boolean => !head.includes(0) || (head[0] === 0xff && head[1] === 0xfe);

async function detect(bytes: Uint8Array): Promise<Kind | undefined> {
  // Imported late, as most posts have no file.
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return found && { ending: found.ext === 'apng' ? 'png' : found.ext, type: found.mime };
}

export async function kindOf(name: string, staged: StagedFile): Promise<Kind> {
  const ending = endingOf(name);
  const unknown = { ending: '', type: 'application/octet-stream' };
  if (TEXT_TYPES.has(ending) && isText(staged.head)) return { ending, type: TEXT_TYPES.get(ending)! };

  const atStart = await detect(staged.head);
  if (atStart?.ending === 'cfb' && OLD_OFFICE_TYPES.has(ending)) return { ending, type: OLD_OFFICE_TYPES.get(ending)! };
  // An Office file is a zip archive, which may say only at its end what it holds.
  if (atStart && atStart.ending !== 'zip') return atStart;
  // Without room, the file is not stored whatever it is.
  if (!staged.isWhole) return { ...unknown, ending };
  return (await staged.staging?.inTurn(() => detect(Buffer.concat([...staged.pieces()])))) ?? unknown;
}
