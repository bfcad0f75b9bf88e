/** No request at all: the visitor's own mail program sends the inquiry. */
import type { Offer } from '../../site/types.ts';
import type { Answers } from '../answers.ts';
import { briefRows, briefText } from '../brief.ts';
import { subjectOf, type FormTarget, type Destinations } from './adapter.ts';

function mailto(address: string, headers: Record<string, string>): string {
  const query = Object.entries(headers).map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed())}`);
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}?${query.join('&')}`;
}

export function emailTarget({ email, offer }: Destinations): FormTarget {
  return { action: mailto(email, { subject: offer.text.title }), attributes: { enctype: 'text/plain' }, fields: {} };
}

export function emailDraft(address: string, answers: Answers, offer: Offer): { text: string; url: string } {
  const text = briefText(briefRows(answers, offer));
  return { text, url: mailto(address, { subject: subjectOf(answers, offer), body: text.replaceAll('\n', '\r\n') }) };
}
