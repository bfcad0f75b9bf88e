/** The inbox's first page: the list, with the chart and the downloads beside it. */
import { html } from 'hono/html';
import { FILLERS } from '../inquiry/source.ts';
import { interpolate } from '../site/format.ts';
import type { Html } from '../receiver/html-page.ts';
import { fillerName } from '../receiver/source.ts';
import type { StoredInquiry } from '../receiver/store/inquiries.ts';
import { formatDate, layout, tags, type PageContext } from './layout.ts';
import { MAX_COUNT, VIEWS, type Listing, type View } from './listing.ts';

const capped = (count: number): string => (count < MAX_COUNT ? String(count) : `${MAX_COUNT - 1}+`);

function entry(page: PageContext, inquiry: StoredInquiry): Html {
  const { root, text, locale } = page;
  const { reference, receivedAt, answers, brief, seenAt, source } = inquiry;
  const row = (name: string): string => brief.find(({ field }) => field === name)?.value ?? '';
  const facts = [
    row('primaryService'),
    row('budget'),
    source?.filledBy && fillerName(source.filledBy, locale.text.receiver),
  ];
  return html`<li>
    <a href="${root}${reference}/" dir="auto">${answers.name}</a>
    <time datetime="${receivedAt.toISOString()}">${formatDate(page, receivedAt, { dateStyle: 'medium' })}</time>
    ${answers.company && html`<p class="company" dir="auto">${answers.company}</p>`}
    ${answers.message && html`<p class="excerpt" dir="auto">${row('message').slice(0, 160).toWellFormed()}</p>`}
    <p>
      ${!seenAt && html`<span class="tag new">${text.unseen}</span>`} ${tags(page, inquiry)}
      <small>${[...facts, reference].filter(Boolean).join(' · ')}</small>
    </p>
  </li>`;
}

function chart(page: PageContext, { months, counts }: Listing): Html {
  const { text, locale } = page;
  const series = [...FILLERS, ...(counts.some(({ filledBy }) => !filledBy) ? [''] : [])];
  const columns = months.map((month) => {
    const values = series.map((name) => counts.find((one) => one.month === month && one.filledBy === name)?.count ?? 0);
    return { date: new Date(month), values, total: values.reduce((sum, value) => sum + value) };
  });
  const highest = Math.max(1, ...columns.map(({ total }) => total));
  const names = series.map((name) => fillerName(name, locale.text.receiver));
  const monthOf = (date: Date, options: Intl.DateTimeFormatOptions): string =>
    formatDate(page, date, { ...options, timeZone: 'UTC' });

  // The policy allows no inline style, so sizes are attributes of an SVG.
  const bars = columns.map(({ date, values, total }, index) => {
    const left = index * 28 + 3;
    const middle = left + 11;
    let top = 130;
    const parts = values.map((value, at) => {
      const height = (value / highest) * 112;
      top -= height;
      return (
        value > 0 &&
        html`<rect
          class="by-${series[at] || 'unknown'}"
          x="${left}"
          y="${top.toFixed(1)}"
          width="22"
          height="${height.toFixed(1)}"
        />`
      );
    });
    const figure = new Intl.NumberFormat('en', { notation: 'compact' }).format(total);
    return html`${parts}${total > 0 && html`<text x="${middle}" y="${(top - 5).toFixed(1)}">${figure}</text>`}
      <text x="${middle}" y="147">${monthOf(date, { month: 'short' }).slice(0, 3)}</text>`;
  });

  return html`<h2 id="chart">${text.chart}</h2>
    <svg viewBox="0 0 336 152" role="img" aria-labelledby="chart">
      <path d="M0 130.5h336" />
      ${bars}
    </svg>
    <ul class="legend">
      ${names.map((name, at) => html`<li class="by-${series[at] || 'unknown'}">${name}</li>`)}
    </ul>
    <details>
      <summary>${text.chartTable}</summary>
      <table>
        <thead>
          <tr>
            ${[text.month, ...names].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${columns.toReversed().map(
            ({ date, values }) =>
              html`<tr>
                <th scope="row">${monthOf(date, { month: '2-digit', year: '2-digit' })}</th>
                ${values.map((value) => html`<td>${value}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </details>`;
}

export function listPage(page: PageContext, listing: Listing): Html {
  const { root, text } = page;
  const { view, query, inquiries, older, isFirstPage, sizes, waiting } = listing;
  const here = `${root}?${new URLSearchParams(query ? { q: query } : { view })}`;
  const tab = (one: View): Html =>
    html`<a href="${root}?view=${one}" ${!query && one === view && html`aria-current="page"`}
      >${text[one]} <small>${capped(sizes[one])}</small></a
    >`;
  const title = query ? interpolate(text.results, { query }) : text.title;

  return layout(
    page,
    title,
    html`<h1>${title}</h1>
      ${waiting.map(({ channel, count }) => {
        const sentence = channel === 'mail' ? text.waitingForMail : text.waitingForWebhook;
        return html`<p class="notice">${interpolate(sentence, { count: capped(count) })}</p>`;
      })}
      <div class="columns">
        <div>
          <form role="search" action="${root}">
            <input
              type="search"
              name="q"
              value="${query}"
              aria-label="${text.searchLabel}"
              placeholder="${text.searchLabel}"
            />
            <button type="submit" class="quiet">${text.search}</button>
          </form>
          <nav aria-label="${text.views}">${VIEWS.filter((one) => one !== 'overdue' || sizes[one] > 0).map(tab)}</nav>
          ${view === 'overdue' && !query && html`<p class="notice">${text.overdueText}</p>`}
          ${
            inquiries.length > 0
              ? html`<ol class="inquiries">
                  ${inquiries.map((one) => entry(page, one))}
                </ol>`
              : html`<p>${text.empty}</p>`
          }
          <p class="actions">
            ${older && html`<a class="button quiet" rel="next" href="${here}&amp;before=${older}">${text.older}</a>`}
            ${!isFirstPage && html`<a href="${here}">${text.newest}</a>`}
          </p>
        </div>
        <aside>
          ${chart(page, listing)}
          <h2>${text.download}</h2>
          <p class="actions">
            <a href="${root}export.csv">CSV</a>
            <a href="${root}export.csv?delimiter=%3B">${text.csvSemicolons}</a>
            <a href="${root}export.json">JSON</a>
          </p>
        </aside>
      </div>`,
  );
}
