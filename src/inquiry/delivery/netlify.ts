import { SOURCE_KEYS } from '../source.ts';
import { failure, readableFields, type Adapter, type FormTarget, type Destinations } from './adapter.ts';

export function netlifyTarget({ thanksUrl, questionnaire }: Destinations): FormTarget {
  const name = `inquiry-${questionnaire.language}`;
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
