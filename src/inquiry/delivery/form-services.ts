/** Netlify Forms, Formspree and Web3Forms. */
import { SOURCE_KEYS } from '../source.ts';
import { failure, readableFields, type Adapter, type Destinations, type FormTarget } from './adapter.ts';

export function netlifyTarget({ thanksUrl, questionnaire }: Destinations): FormTarget {
  const name = `${questionnaire.form}-${questionnaire.language}`;
  const trap = { name: 'bot-field', type: 'text' } as const;
  // Netlify drops any field that it did not see in the built page.
  const setByScript = Object.fromEntries(['estimate', ...SOURCE_KEYS].map((key) => [key, '']));
  return {
    action: new URL(thanksUrl).pathname,
    attributes: { 'data-netlify': 'true', 'netlify-honeypot': trap.name },
    fields: { 'form-name': name, subject: questionnaire.text.title, ...setByScript, filledBy: 'hand' },
    trap,
  };
}

export const netlify: Adapter = {
  body: (submission) => new URLSearchParams(readableFields(submission)),

  // Netlify's only word of success is the status. A page with status 200 could also be any static host's fallback,
  // so it counts only where Netlify has registered the form, which it shows by removing `data-netlify`.
  outcome: (reply) =>
    reply.status < 300 && (reply.formWasRewritten || !reply.isHtml) ? { status: 'received' } : failure(reply),
};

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
