import { failure, readableFields, type Adapter, type FormTarget, type Destinations } from './adapter.ts';

export function formspreeTarget(formId: string, { questionnaire }: Destinations): FormTarget {
  return {
    action: `https://formspree.io/f/${formId}`,
    fields: { subject: questionnaire.text.title, filledBy: 'hand' },
    trap: { name: '_gotcha', type: 'text' },
  };
}

export const formspree: Adapter = {
  body: (submission) => JSON.stringify(readableFields(submission)),

  outcome(reply) {
    const { ok, next, error, errors } = reply.json ?? {};
    const accepted = reply.status < 300 && (ok === true || typeof next === 'string') && !error && !errors;
    return accepted ? { status: 'received' } : failure(reply, Boolean(error ?? errors));
  },
};
