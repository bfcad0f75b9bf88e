/** No request at all: the visitor's own mail program sends the inquiry. */
import type { Questionnaire } from '../../site/types.ts';
import type { Answers } from '../answers.ts';
import { briefRows, briefText } from '../brief.ts';
import { subjectOf, type FormTarget, type Destinations } from './adapter.ts';

function mailto(address: string, headers: Record<string, string>): string {
  const query = Object.entries(headers).map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed())}`);
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}?${query.join('&')}`;
}

export function emailTarget({ email, questionnaire }: Destinations): FormTarget {
  return {
    action: mailto(email, { subject: questionnaire.text.title }),
    attributes: { enctype: 'text/plain' },
    fields: {},
  };
}

export function emailDraft(
  address: string,
  answers: Answers,
  questionnaire: Questionnaire,
): { text: string; url: string } {
  const text = briefText(briefRows(answers, questionnaire));
  return {
    text,
    url: mailto(address, { subject: subjectOf(answers, questionnaire), body: text.replaceAll('\n', '\r\n') }),
  };
}
