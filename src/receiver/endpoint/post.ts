/** Reads a request's body, JSON or form-encoded, into one shape. */
import type { IncomingMessage } from 'node:http';
import { TRAP_FIELD } from '../../inquiry/fields.ts';
import { fromParameters } from '../../inquiry/parameters.ts';
import type { Offer } from '../../site/types.ts';
import { SOURCE_KEYS } from './source.ts';

export const MAX_BYTES = 256 * 1024;
/** A form that is too large is read a little further, so that the visitor gets the answers back. */
const MAX_RETURNED_BYTES = 1024 * 1024;

export interface Post {
  /** Unchecked: any JSON, or a form's pairs. */
  body: unknown;
  /** Whether a browser is waiting for a page. */
  isPlain: boolean;
  fault?: 'tooLarge' | 'broken';
}

async function readUpTo(request: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection has to outlive the loop, to carry the refusal.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** A form's pairs are read by the table of fields, which follows from the post's language. */
export function inputOf(parameters: unknown, offer: Offer): unknown {
  if (!(parameters instanceof URLSearchParams)) return parameters;
  const extras = ['language', 'consent', 'submissionId', TRAP_FIELD, ...SOURCE_KEYS].map((name) => [
    name,
    parameters.get(name),
  ]);
  return { ...fromParameters(parameters, offer), ...Object.fromEntries(extras) };
}

export async function readPost(request: IncomingMessage): Promise<Post> {
  const { 'content-type': type = '', accept = '' } = request.headers;
  const isForm = /^application\/x-www-form-urlencoded\s*(;|$)/i.test(type);
  const isPlain = isForm && !/^application\/json/i.test(accept);
  try {
    const body = await readUpTo(request, isPlain ? MAX_RETURNED_BYTES : MAX_BYTES);
    if (body.length > MAX_BYTES)
      return { body: isPlain ? new URLSearchParams(body.toString()) : {}, isPlain, fault: 'tooLarge' };
    if (isForm) return { body: new URLSearchParams(body.toString()), isPlain };
    if (!/^application\/json\s*(;|$)/i.test(type)) return { body: {}, isPlain, fault: 'broken' };
    return { body: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body)), isPlain };
  } catch {
    // Not UTF-8, not JSON, or the connection broke off.
    return { body: {}, isPlain, fault: 'broken' };
  }
}
