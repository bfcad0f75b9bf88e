/** What the inbox's pages share. */
import { html } from 'hono/html';
import type { Manifest, ManifestLocale } from '../hosting/manifest.ts';
import type { Dictionary } from '../site/types.ts';
import { deliveryState } from '../receiver/export.ts';
import { htmlPage, type Html } from '../receiver/html-page.ts';
import type { StoredInquiry } from '../receiver/store/inquiries.ts';
import { isOverdue } from '../receiver/store/retention.ts';

export interface PageContext {
  site: Manifest;
  /** The site's first. */
  locale: ManifestLocale;
  /** The inbox's path. */
  root: string;
  text: Dictionary['receiver']['inbox'];
}

// Making a formatter takes far longer than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

export function formatDate({ locale }: PageContext, date: Date, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale.questionnaire.locale, options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale.questionnaire.locale, options);
  formats.set(key, format);
  return format.format(date);
}

export function tags({ site, text }: PageContext, inquiry: StoredInquiry): Html {
  const alarms = [
    deliveryState(inquiry) === 'failing' && text.failing,
    isOverdue(inquiry, site.retentionMonths, Date.now()) && text.overdue,
  ];
  return html`${inquiry.status !== 'open' && html`<span class="tag">${text[inquiry.status]}</span>`}
  ${alarms.map((alarm) => alarm && html`<span class="tag alarm">${alarm}</span>`)}`;
}

export function layout({ site, locale, root, text }: PageContext, title: string, content: Html): Html {
  return htmlPage(site, {
    language: locale.language,
    title,
    stylesheet: `${root}style.css`,
    header: html`<a href="${root}">${site.name} <span>${text.title}</span></a>`,
    content,
  });
}

export function messagePage(page: PageContext, message: string): Html {
  const { root, text } = page;
  return layout(
    page,
    text.title,
    html`<h1>${text.title}</h1>
      <p>${message}</p>
      <p><a href="${root}">${text.newest}</a></p>`,
  );
}
