/** Reads a request's body, JSON, form-encoded or multipart, into one shape. */
import { JSON_PART } from '../../inquiry/delivery/receiver.ts';
import { fieldsOf, TRAP_FIELD } from '../../inquiry/fields.ts';
import { MAX_FILE_MB, MAX_FILES_MB, MB } from '../../inquiry/files.ts';
import { fromParameters } from '../../inquiry/parameters.ts';
import { SOURCE_KEYS, type Source } from '../../inquiry/source.ts';
import type { Questionnaire } from '../../site/types.ts';
import { isMultipart, readParts, type FilePart } from '../multipart.ts';
import type { Staging } from '../store/staging.ts';

export const MAX_BYTES = 256 * 1024;
/** An oversized plain form is read up to this size, so that the retry page can show its answers again. */
export const MAX_RETURNED_BYTES = 1024 * 1024;
/** Far more than any form has. */
const MAX_PAIRS = 2000;
/** More characters than any list has. */
const MAX_LIST = 20_000;

export interface Post {
  /** Unchecked: any JSON, or a form's pairs. */
  body: unknown;
  /** Posted by a form without JavaScript, so the reply is a page, not JSON. */
  isPlain: boolean;
  fault?: 'tooLarge' | 'broken' | 'notUtf8';
  files?: FilePart[];
}

export const isAnnouncedWithin = ({ headers }: Request, limit: number): boolean =>
  Number(headers.get('Content-Length') ?? NaN) <= limit;

async function readUpTo(request: Request, limit: number): Promise<Uint8Array> {
  // Fast path: reading through a stream would double the cost of a post.
  if (isAnnouncedWithin(request, limit)) return new Uint8Array(await request.arrayBuffer());
  const chunks: Uint8Array[] = [];
  let size = 0;
  // What lies beyond the limit is dropped as it comes. Cancelling would end the connection that carries the refusal.
  await new Promise((resolve, reject) => {
    function write(chunk: Uint8Array): void {
      if (size > limit) return;
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) resolve(size);
    }
    const finished = request.body?.pipeTo(new WritableStream({ write })) ?? Promise.resolve();
    finished.then(resolve, reject);
  });
  return Buffer.concat(chunks);
}

function readForm(bytes: Uint8Array): Pick<Post, 'body' | 'fault'> {
  // Latin-1 maps each byte to one character. Raw non-ASCII bytes are then percent-encoded, whatever their encoding.
  const raw = Buffer.from(bytes).toString('latin1');
  const pairs = raw.split('&', MAX_PAIRS + 1);
  const text = pairs.join('&').replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  if (bytes.length > MAX_BYTES || pairs.length > MAX_PAIRS)
    return { body: new URLSearchParams(text), fault: 'tooLarge' };
  try {
    // Only a test: it throws on invalid UTF-8, which `URLSearchParams` would replace silently. A stray % is let through.
    decodeURIComponent(text.replace(/%(?![0-9a-f]{2})/gi, '%25'));
    return { body: new URLSearchParams(text) };
  } catch {
    // Most likely Latin-1. The post is refused, but decoded as that, so the retry page shows readable answers.
    const latin1 = (escape: string): string => encodeURIComponent(String.fromCharCode(parseInt(escape.slice(1), 16)));
    return { body: new URLSearchParams(text.replace(/%[89a-f][0-9a-f]/gi, latin1)), fault: 'notUtf8' };
  }
}

const isForm = ({ headers }: Request): boolean =>
  /^application\/x-www-form-urlencoded\s*(;|$)/i.test(headers.get('Content-Type') ?? '');

/** Whether a browser has sent a form by itself, and is waiting for a page. */
export const isPlainPost = (request: Request): boolean =>
  (isForm(request) || isMultipart(request)) && !/^application\/json/i.test(request.headers.get('Accept') ?? '');

async function readWithFiles(request: Request, staging?: Staging): Promise<Post> {
  const isPlain = isPlainPost(request);
  const limits = { text: MAX_BYTES, file: MAX_FILE_MB * MB, files: MAX_FILES_MB * MB };
  const { fields, files, fault } = await readParts(request, limits, staging);
  const json = fields.get(JSON_PART);
  if (json === null) return { body: fields, isPlain, files, fault };
  try {
    return { body: JSON.parse(json), isPlain: false, files, fault };
  } catch {
    return { body: {}, isPlain: false, files, fault: fault ?? 'broken' };
  }
}

/** Without `staging`, files are only counted. */
export async function readPost(request: Request, staging?: Staging): Promise<Post> {
  if (isMultipart(request)) return readWithFiles(request, staging);
  const type = request.headers.get('Content-Type') ?? '';
  const isPlain = isPlainPost(request);
  try {
    const bytes = await readUpTo(request, isPlain ? MAX_RETURNED_BYTES : MAX_BYTES);
    if (bytes.length > MAX_BYTES && !isPlain) return { body: {}, isPlain, fault: 'tooLarge' };
    if (isForm(request)) return { ...readForm(bytes), isPlain };
    if (!/^application\/json\s*(;|$)/i.test(type)) return { body: {}, isPlain, fault: 'broken' };
    return { body: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)), isPlain };
  } catch {
    // Not UTF-8, not JSON, or the connection broke off.
    return { body: {}, isPlain, fault: 'broken' };
  }
}

/** A form's pairs are read by the table of fields, which follows from the post's language. */
export function inputOf({ body, fault }: Post, questionnaire: Questionnaire, source: Source): unknown {
  if (!(body instanceof URLSearchParams)) return body;
  if (fault === 'tooLarge') {
    // The post is only shown again, so its lists are cut rather than parsed into half a million entries.
    for (const { name, type } of fieldsOf(questionnaire)) {
      if (type === 'choices' || type === 'scope') body.set(name, body.getAll(name).join('\n').slice(0, MAX_LIST));
    }
  }
  const names = ['language', 'consent', 'submissionId', TRAP_FIELD, ...SOURCE_KEYS];
  const extras = names.map((name) => [name, body.get(name)]).filter(([, value]) => value);
  return { ...source, ...fromParameters(body, questionnaire), ...Object.fromEntries(extras) };
}
