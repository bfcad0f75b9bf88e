/** The two changes that ask first: deleting, which cannot be undone, and keeping, which needs a reason. */
import { html } from 'hono/html';
import { button, hidden, narrowPage, postForm, textarea } from '../accounts/frame.ts';
import { formatCount, formatDate, type Page } from '../accounts/page.ts';
import { retentionOf } from '../hosting/manifest.ts';
import type { Html } from '../receiver/html-page.ts';
import type { Lead } from '../receiver/store/leads.ts';
import { monthsAfter } from '../receiver/store/retention.ts';
import { interpolate } from '../site/format.ts';
import { MAX_NOTE } from './lead-page.ts';
import { nameOf, tags } from './words.ts';

export interface Question {
  /** Where the answer is posted to, within the inbox, and the controls that name the leads. */
  path: string;
  selection: Html;
  /** The address to go back to. */
  back: string;
  count: number;
  /** Some of the leads, won ones first. */
  examples: Lead[];
}

function listOf(page: Page, { count, examples }: Question): Html {
  const more = count - examples.length;
  return html`<ul>
    ${examples.map((lead) => html`<li><bdi>${nameOf(lead)}</bdi> ${tags(page, lead)}</li>`)}
    ${more > 0 && html`<li>${interpolate(page.text.warning.more, { count: formatCount(page, more) })}</li>`}
  </ul>`;
}

function questionPage(
  page: Page,
  question: Question,
  title: string,
  sentence: string,
  controls: Html,
  yes: string,
): Html {
  const { path, selection, back } = question;
  const actions = html`<div class="actions">${button(yes)} <a href="${back}">${page.text.inbox.cancel}</a></div>`;
  return narrowPage(
    page,
    title,
    html`${listOf(page, question)}
      <p>${sentence}</p>
      ${postForm(page, path, html`${selection} ${controls} ${actions}`)}`,
    'inbox',
  );
}

export function erasePage(page: Page, question: Question): Html {
  const { inbox } = page.text;
  const controls = html`${hidden('change', 'erase')}${hidden('confirmed', Date.now())}`;
  return questionPage(page, question, inbox.deleteQuestion, inbox.deleteText, controls, inbox.delete);
}

export function keepPage(page: Page, question: Question): Html {
  const { inbox } = page.text;
  // Each form has its own period.
  const periods = new Set(question.examples.map(({ inquiry }) => retentionOf(page.site, inquiry.form)));
  const date = [...periods]
    .map((months) => formatDate(page, monthsAfter(Date.now(), months), { dateStyle: 'long', timeZone: 'UTC' }))
    .join(' / ');
  const reason = textarea({ name: 'text', label: inbox.reason, attributes: html`maxlength="${MAX_NOTE}" required` });
  return questionPage(
    page,
    question,
    inbox.keepLonger,
    interpolate(inbox.keepText, { date }),
    html`${hidden('change', 'keep')}${reason}`,
    inbox.keepLonger,
  );
}
