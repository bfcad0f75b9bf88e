/** Reads a request's body, JSON or form-encoded, into one shape. */
import type { IncomingMessage } from 'node:http';
import { TRAP_FIELD } from '../../inquiry/answers.ts';
import { fromParameters } from '../../inquiry/parameters.ts';

export const MAX_BYTES = 256 * 1024;
/** A form that is too large is read a little further, so that the visitor gets the answers back. */
const MAX_RETURNED_BYTES = 1024 * 1024;

export interface Post {
  /** Unchecked. */
  input: unknown;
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

function fromForm(body: Buffer): Record<string, unknown> {
  const parameters = new URLSearchParams(body.toString());
  const extras = ['language', 'consent', 'submissionId', TRAP_FIELD].map((name) => [name, parameters.get(name)]);
  return { ...fromParameters(parameters), ...Object.fromEntries(extras) };
}

export async function readPost(request: IncomingMessage): Promise<Post> {
  const { 'content-type': type = '', accept = '' } = request.headers;
  const isForm = /^application\/x-www-form-urlencoded\s*(;|$)/i.test(type);
  const isPlain = isForm && !/^application\/json/i.test(accept);
  try {
    const body = await readUpTo(request, isPlain ? MAX_RETURNED_BYTES : MAX_BYTES);
    if (body.length > MAX_BYTES) return { input: isPlain ? fromForm(body) : {}, isPlain, fault: 'tooLarge' };
    if (isForm) return { input: fromForm(body), isPlain };
    if (!/^application\/json\s*(;|$)/i.test(type)) return { input: {}, isPlain, fault: 'broken' };
    return { input: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body)), isPlain };
  } catch {
    // Not UTF-8, not JSON, or the connection broke off.
    return { input: {}, isPlain, fault: 'broken' };
  }
}
