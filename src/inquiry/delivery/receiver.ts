import { TRAP_FIELD } from '../answers.ts';
import { failure, type Adapter, type FormTarget, type Surroundings } from './adapter.ts';

export function receiverTarget(url: string | undefined, { receiverPath, offer }: Surroundings): FormTarget {
  return { action: url ?? receiverPath, fields: { language: offer.language } };
}

export const receiver: Adapter = {
  body: ({ answers, target, submissionId, trap }) =>
    JSON.stringify({ ...answers, ...target.fields, consent: 'yes', submissionId, [TRAP_FIELD]: trap || undefined }),

  outcome(reply) {
    const { status, reference, errors } = reply.json ?? {};
    if (reply.status < 300 && status === 'received' && typeof reference === 'string') return { status, reference };
    if (status === 'invalid' && Array.isArray(errors) && errors.length > 0) return { status, errors };
    return failure(reply);
  },
};
