/** How a post can end, and what each ending looks like in JSON. */
import type { FieldError } from '../../inquiry/problems.ts';
import { MAX_BYTES } from './read-post.ts';

export type Refusal =
  | { kind: 'invalid'; errors: FieldError[] }
  | { kind: 'tooMany'; retryAfter: number }
  | { kind: 'tooLarge'; cause?: string }
  | { kind: 'broken' | 'notUtf8' | 'foreign' | 'unavailable' };

export type Reply = { kind: 'stored' | 'repeated'; reference: string; filesNotStored?: string[] } | Refusal;

export const STATUS = {
  stored: 201,
  repeated: 200,
  broken: 400,
  notUtf8: 400,
  foreign: 403,
  tooLarge: 413,
  invalid: 422,
  tooMany: 429,
  unavailable: 503,
} as const satisfies Record<Reply['kind'], number>;

const MESSAGES = {
  broken:
    'The body must be JSON in UTF-8 (application/json) or a whole form (application/x-www-form-urlencoded or multipart/form-data).',
  notUtf8: 'The form is not in UTF-8. Encode ü as %C3%BC, not as %FC.',
  foreign: 'The Origin header names another site.',
  tooLarge: `The body is larger than ${MAX_BYTES / 1024} kB, not counting files.`,
  tooMany: 'Too many inquiries came from this client. Retry-After gives the seconds to wait.',
  unavailable: 'The inquiry could not be stored. Send it again later.',
};

export function toJson(reply: Reply): Record<string, unknown> {
  if ('reference' in reply)
    return { status: 'received', reference: reply.reference, filesNotStored: reply.filesNotStored };
  if (reply.kind === 'invalid') return { status: 'invalid', errors: reply.errors };
  return { status: 'failed', message: ('cause' in reply && reply.cause) || MESSAGES[reply.kind] };
}
