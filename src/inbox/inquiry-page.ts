/** One inquiry in full, and the question before it is deleted. */
import { html } from 'hono/html';
import { interpolate } from '../site/format.ts';
import type { Html } from '../receiver/html-page.ts';
import { sourceRows } from '../receiver/source.ts';
import type { StoredInquiry } from '../receiver/store/inquiries.ts';
import type { Delivery } from '../receiver/store/outbox.ts';
import { isOverdue } from '../receiver/store/retention.ts';
import { formatDate, layout, tags, type PageContext } from './layout.ts';

const timeOf = (page: PageContext, date: Date): string =>
  formatDate(page, date, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

const terms = (rows: { label: string; value: string }[], attributes?: Html): Html =>
  html`<dl>
    ${rows.map(
      ({ label, value }) =>
        html`<div ${attributes}>
          <dt>${label}</dt>
          <dd dir="auto">${value}</dd>
        </div>`,
    )}
  </dl>`;

function deliveryRow(page: PageContext, delivery: Delivery): { label: string; value: string } | [] {
  const { text } = page;
  const { channel, address, inDigest, sentAt, error, attempts } = delivery;
  if (channel === 'none') return [];
  const state = sentAt
    ? interpolate(text.sent, { time: timeOf(page, sentAt) })
    : error
      ? interpolate(text.failed, { count: attempts })
      : text.waiting;
  return {
    label: channel === 'mail' && address ? `${text.mail}: ${address}` : text[channel],
    value: `${state}${inDigest ? `, ${text.inDigest}` : ''}${error ? `\n${error}` : ''}`,
  };
}

export function inquiryPage(page: PageContext, inquiry: StoredInquiry): Html {
  const { site, root, text, locale } = page;
  const { reference, receivedAt, language, answers, subject, brief, source, status, handledAt, deleteAt } = inquiry;
  const here = `${root}${reference}/`;
  const change = (name: string, label: string): Html =>
    html`<form method="post" action="${here}${name}"><button type="submit" class="quiet">${label}</button></form>`;
  const mailbox = encodeURIComponent(answers.email ?? '').replace('%40', '@');
  const deliveries = inquiry.deliveries.flatMap((delivery) => deliveryRow(page, delivery));
  const facts = [
    { label: text.reference, value: reference },
    { label: text.received, value: timeOf(page, receivedAt) },
    {
      label: text.language,
      value: new Intl.DisplayNames(locale.language, { type: 'language' }).of(language) ?? language,
    },
    ...sourceRows(source, locale.text.receiver),
    ...(handledAt ? [{ label: text.handled, value: timeOf(page, handledAt) }] : []),
    {
      label: text.deletion,
      value: deleteAt ? formatDate(page, deleteAt, { dateStyle: 'long', timeZone: 'UTC' }) : text.noDeletion,
    },
  ];

  // The title is the reference, as a browser's history keeps it after the inquiry is gone.
  return layout(
    page,
    reference,
    html`<p class="back">
        <a href="${root}?view=${status}"><span aria-hidden="true">←</span> ${text.title}</a> ${tags(page, inquiry)}
      </p>
      <h1><bdi>${answers.name}</bdi></h1>
      ${status === 'spam' && html`<p class="notice">${text.spamText}</p>`}
      ${isOverdue(inquiry, site.retentionMonths, Date.now()) && html`<p class="notice">${text.overdueText}</p>`}
      <div class="actions">
        <a
          class="button"
          href="mailto:${mailbox}?subject=${encodeURIComponent(`${subject} (${reference})`.toWellFormed())}"
          >${text.reply}</a
        >
        ${status === 'open' && change('handled', text.markHandled)}
        ${status === 'handled' && change('open', text.reopen)} ${status === 'spam' && change('release', text.release)}
        <a class="danger" href="${here}delete">${text.delete}</a>
      </div>
      <div class="columns">
        <div class="answers">${terms(brief, html`lang="${language}"`)}</div>
        <aside>
          <h2>${text.facts}</h2>
          ${terms(facts)}
          <h2>${text.delivery}</h2>
          ${deliveries.length > 0 ? terms(deliveries) : html`<p>${text.noDestination}</p>`}
        </aside>
      </div>`,
  );
}

export function deletePage(page: PageContext, { reference, answers }: StoredInquiry): Html {
  const { root, text } = page;
  return layout(
    page,
    `${text.delete}: ${reference}`,
    html`<h1>${interpolate(text.deleteTitle, { name: answers.name ?? reference })}</h1>
      <p>${text.deleteText}</p>
      <form class="actions" method="post" action="${root}${reference}/delete">
        <button type="submit">${text.delete}</button>
        <a href="${root}${reference}/">${text.keep}</a>
      </form>`,
  );
}
