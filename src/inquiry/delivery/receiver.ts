/** Our own receiver, which answers with a reference. */
import { estimateOf } from '../estimate.ts';
import { TRAP_FIELD } from '../fields.ts';
import { failure, type Adapter, type FormTarget, type Destinations } from './adapter.ts';

export function receiverTarget(url: string | undefined, { receiverPath, questionnaire }: Destinations): FormTarget {
  return {
    action: url ?? receiverPath,
    fields: { language: questionnaire.language, filledBy: 'hand' },
    trap: { name: TRAP_FIELD, type: 'text' },
  };
}

export const receiver: Adapter = {
  body: ({ answers, questionnaire, target, submissionId, trap, source }) =>
    JSON.stringify({
      ...answers,
      ...target.fields,
      ...source,
      consent: 'yes',
      submissionId,
      // The page may be older than the receiver's questions and prices.
      formVersion: questionnaire.version,
      shownEstimate: estimateOf(answers, questionnaire)?.total ?? {},
      [TRAP_FIELD]: trap || undefined,
    }),

  outcome(reply) {
    const { status, reference, errors } = reply.json ?? {};
    if (reply.status < 300 && status === 'received' && typeof reference === 'string') return { status, reference };
    if (status === 'invalid' && Array.isArray(errors) && errors.length > 0) return { status, errors };
    return failure(reply, status === 'failed');
  },
};
