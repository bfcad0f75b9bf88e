/** Reads `multipart/form-data` as it arrives. Each file goes into the staging table, and so never whole into memory. */
import busboy from 'busboy';
import { StagedFile, type Staging } from './store/staging.ts';

export interface FilePart {
  field: string;
  name: string;
  staged: StagedFile;
}

export interface Parts {
  fields: URLSearchParams;
  /** Whoever has asked for them discards each. With a fault, the last is not whole. */
  files: FilePart[];
  fault?: 'tooLarge' | 'broken';
}

/** In bytes. */
export interface PartLimits {
  text: number;
  file: number;
  files: number;
}

/** Far more than any form has. */
const MAX_PARTS = 2000;
const MAX_FILE_PARTS = 200;
/** For the parts' boundaries and headers. */
const FRAMING = 512 * 1024;

export const isMultipart = ({ headers }: Request): boolean =>
  /^multipart\/form-data\s*;/i.test(headers.get('Content-Type') ?? '');

/** Resolves at the end of the body, or as soon as it passes a limit. Never rejects. */
export function readParts(request: Request, limits: PartLimits, staging?: Staging): Promise<Parts> {
  const parts: Parts = { fields: new URLSearchParams(), files: [] };
  const read = { all: 0, text: 0, files: 0 };
  const { promise, resolve } = Promise.withResolvers<Parts>();
  let isOver = false;
  function finish(fault?: Parts['fault']): void {
    if (!isOver) resolve({ ...parts, fault });
    isOver = true;
  }

  function takeField(name = '', value: string): void {
    if (isOver) return;
    parts.fields.append(name, value);
    read.text += Buffer.byteLength(name + value);
    if (read.text > limits.text) finish('tooLarge');
  }

  function takeFile(field = '', stream: NodeJS.ReadableStream, { filename = '' }: busboy.FileInfo): void {
    const staged = new StagedFile(staging);
    if (!isOver) parts.files.push({ field, name: filename, staged });
    stream.on('error', () => finish('broken'));
    stream.on('end', () => isOver || staged.end());
    stream.on('data', (chunk: Buffer) => {
      if (isOver) return;
      staged.write(chunk);
      read.files += chunk.length;
      if (staged.size > limits.file || read.files > limits.files) finish('tooLarge');
    });
  }

  async function parse(): Promise<void> {
    const parser = busboy({
      headers: { 'content-type': request.headers.get('Content-Type') ?? '' },
      defParamCharset: 'utf8',
      limits: { parts: MAX_PARTS, files: MAX_FILE_PARTS, fieldSize: limits.text + 1 },
    });
    parser.on('field', takeField).on('file', takeFile);
    parser.on('partsLimit', () => finish('tooLarge')).on('filesLimit', () => finish('tooLarge'));
    parser.on('error', () => finish('broken')).on('close', () => finish());

    // What comes after a fault is dropped unread. Cancelling would end the connection that carries the refusal.
    async function write(chunk: Uint8Array): Promise<void> {
      if (!isOver) await new Promise((written) => parser.write(chunk, written));
      read.all += chunk.length;
      if (read.all > limits.text + limits.files + FRAMING) finish('tooLarge');
    }
    await request.body?.pipeTo(new WritableStream({ write }));
    parser.end();
  }
  parse().catch(() => finish('broken'));
  return promise;
}
