import { failure, readableFields, type Adapter, type FormTarget, type Destinations } from './adapter.ts';

export function web3formsTarget(accessKey: string, { thanksUrl, questionnaire }: Destinations): FormTarget {
  return {
    action: 'https://api.web3forms.com/submit',
    fields: { access_key: accessKey, subject: questionnaire.text.title, redirect: thanksUrl, filledBy: 'hand' },
    trap: { name: 'botcheck', type: 'checkbox' },
  };
}

export const web3forms: Adapter = {
  // With `redirect`, or form-encoded, the inquiry is delivered but the reply cannot be read.
  body: (submission) => JSON.stringify({ ...readableFields(submission), redirect: undefined }),

  outcome: (reply) =>
    reply.status < 300 && reply.json?.success === true
      ? { status: 'received' }
      : failure(reply, reply.json?.success === false),
};
