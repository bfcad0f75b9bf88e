import { failure, readableFields, type Adapter, type FormTarget, type Surroundings } from './adapter.ts';

export function netlifyTarget({ thanksUrl, offer }: Surroundings): FormTarget {
  const name = `inquiry-${offer.language}`;
  return {
    action: new URL(thanksUrl).pathname,
    attributes: { 'data-netlify': 'true' },
    // Netlify drops any field that it did not see in the built page.
    fields: { 'form-name': name, subject: offer.text.title, estimate: '' },
  };
}

export const netlify: Adapter = {
  body: (submission) => new URLSearchParams(readableFields(submission)),

  // Netlify answers with a page, as would a host that stores nothing. What tells them apart is that Netlify
  // removes `data-netlify` from each form that it has registered.
  outcome: (reply) =>
    reply.status < 300 && (reply.formWasRewritten || !reply.isHtml) ? { status: 'received' } : failure(reply),
};
