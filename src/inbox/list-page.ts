/** The inbox's first page: the filters, the leads, and what can be done with several at once. */
import { html } from 'hono/html';
import { button, frame, options, postForm, quietButton, select } from '../accounts/frame.ts';
import { formatCount, formatDate, type Page } from '../accounts/page.ts';
import type { User } from '../accounts/users.ts';
import type { Html } from '../receiver/html-page.ts';
import type { Lead } from '../receiver/store/leads.ts';
import { deletionDate } from '../receiver/store/retention.ts';
import { STAGES } from '../receiver/store/stages.ts';
import { interpolate } from '../site/format.ts';
import { PAGE_SIZE, type Listing } from './listing.ts';
import { NOBODY, queryOf, VIEWS, type Place, type View } from './place.ts';
import { answerOf, personName, stageName, tags } from './words.ts';

type Choice = [value: string, label: string];

function viewName({ text: { inbox } }: Page, view: View): string {
  const others = { open: inbox.open, spam: inbox.spam, all: inbox.all, due: inbox.due, waiting: inbox.failing };
  return { ...inbox.stages, ...others }[view];
}

function searchForm(page: Page, { q }: Place): Html {
  const {
    root,
    text: { inbox },
  } = page;
  return html`<form role="search" class="inline" action="${root}">
    <input type="search" name="q" value="${q}" aria-label="${inbox.searchLabel}" placeholder="${inbox.searchLabel}" />
    ${quietButton(inbox.search)}
  </form>`;
}

function chips(
  page: Page,
  label: string,
  entries: { name: string; count: number; place: Place; isCurrent: boolean }[],
): Html {
  return html`<nav class="chips" aria-label="${label}">
    ${entries.map(
      ({ name, count, place, isCurrent }) =>
        html`<a href="${page.root}${queryOf({ ...place, page: 1 })}" ${isCurrent && html`aria-current="true"`}
          ><bdi>${name}</bdi> <b>${formatCount(page, count)}</b></a
        >`,
    )}
  </nav>`;
}

function filters(page: Page, { place, byView, byPerson }: Listing, users: User[]): Html {
  const { inbox } = page.text;
  const views = VIEWS.filter((view) => view === place.view || byView[view] > 0 || !['due', 'waiting'].includes(view));
  const everybody = [...byPerson.values()].reduce((sum, count) => sum + count, 0);
  const people: Choice[] = [
    ['', inbox.everybody],
    ...users.map(({ email, name }): Choice => [email, name]),
    [NOBODY, inbox.nobody],
  ];
  return html`${chips(
    page,
    inbox.views,
    views.map((view) => ({
      name: viewName(page, view),
      count: byView[view],
      place: { ...place, view },
      isCurrent: view === place.view,
    })),
  )}
  ${chips(
    page,
    inbox.inCharge,
    people.map(([person, name]) => ({
      name,
      count: person ? (byPerson.get(person) ?? 0) : everybody,
      place: { ...place, person },
      isCurrent: person === place.person,
    })),
  )}`;
}

/** In these two views, each row says why it is there. */
function reasonFor(page: Page, lead: Lead, view: View): string | undefined {
  if (view === 'waiting') return lead.inquiry.deliveries.find(({ error }) => error)?.error;
  if (view !== 'due') return undefined;
  const date = deletionDate(lead, Date.now());
  const { deletion, noDeletion } = page.text.inbox;
  return date ? `${deletion} ${formatDate(page, date, { dateStyle: 'long', timeZone: 'UTC' })}` : noDeletion;
}

function entry(page: Page, lead: Lead, place: Place, users: User[]): Html {
  const {
    root,
    text: { inbox },
  } = page;
  const {
    id,
    reference,
    receivedAt,
    assignee,
    isRead,
    inquiry: { answers },
  } = lead;
  const facts = [answerOf(lead, 'primaryService'), assignee && personName(users, assignee), reference];
  const reason = reasonFor(page, lead, place.view);
  return html`<li id="row-${place.row}">
    <label class="pick">
      <input
        type="checkbox"
        name="lead"
        value="${id}"
        aria-label="${interpolate(inbox.choose, { name: answers.name ?? reference })}"
      />
    </label>
    <a href="${root}${reference}/${queryOf(place)}" dir="auto">${answers.name}</a>
    <time datetime="${receivedAt.toISOString()}">${formatDate(page, receivedAt, { dateStyle: 'medium' })}</time>
    ${answers.company && html`<p dir="auto">${answers.company}</p>`}
    ${answers.message && html`<p class="excerpt" dir="auto">${answerOf(lead, 'message').slice(0, 160).toWellFormed()}</p>`}
    <p>
      ${!isRead && html`<span class="tag unread">${inbox.unseen}</span>`} ${tags(page, lead)}
      <small>${facts.filter(Boolean).join(' · ')}</small>
    </p>
    ${reason && html`<p class="reason">${reason}</p>`}
  </li>`;
}

function actionChoices(page: Page, users: User[]): Html {
  const { inbox } = page.text;
  const group = (label: string, choices: Choice[]): Html =>
    html`<optgroup label="${label}">${options(choices)}</optgroup>`;
  const people = users.map(({ email, name }): Choice => [`assignee:${email}`, name]);
  const erasing: Choice[] = page.user?.role === 'admin' ? [['erase', inbox.delete]] : [];
  return html`${options([['', inbox.chooseAction]])}
  ${group(
    inbox.stage,
    STAGES.map((stage) => [`stage:${stage}`, stageName(page, stage)]),
  )}
  ${group(inbox.inCharge, [...people, ['assignee:', inbox.nobody]])}
  ${group(inbox.otherActions, [['spam:yes', inbox.markSpam], ['spam:no', inbox.release], ['keep', inbox.keepLonger], ...erasing])}`;
}

function leadsForm(page: Page, { place, leads, total, newest }: Listing, users: User[]): Html {
  const { inbox } = page.text;
  const content = html`<label class="all">
      <input type="checkbox" name="upTo" value="${newest}" />
      ${interpolate(inbox.chooseAll, { count: formatCount(page, total) })}
    </label>
    <ol class="leads">
      ${leads.map((lead, index) => entry(page, lead, { ...place, row: index + 1 }, users))}
    </ol>
    <div class="several">
      ${select({ name: 'change', label: inbox.withChosen, attributes: html`required` }, actionChoices(page, users))}
      ${button(inbox.apply)}
    </div>`;
  return postForm(page, `change/${queryOf(place)}`, content, html`class="list"`);
}

function paging(page: Page, { place, total }: Listing): Html {
  const {
    root,
    text: { inbox },
  } = page;
  const pages = Math.ceil(total / PAGE_SIZE);
  const link = (relation: string, step: number, label: string): Html =>
    html`<a class="button quiet" rel="${relation}" href="${root}${queryOf({ ...place, page: place.page + step })}"
      >${label}</a
    >`;
  return html`${
    pages > 1 &&
    html`<p class="actions">
      ${place.page > 1 && link('prev', -1, inbox.newer)} ${place.page < pages && link('next', 1, inbox.older)}
      <small
        >${interpolate(inbox.pageOf, { current: formatCount(page, place.page), total: formatCount(page, pages) })}</small
      >
    </p>`
  }`;
}

export function listPage(page: Page, listing: Listing, users: User[], notices: Html, done: Html): Html {
  const { inbox } = page.text;
  const { place, leads } = listing;
  const title = place.q ? interpolate(inbox.results, { query: place.q }) : inbox.title;
  const content = html`<h1>${title}</h1>
    ${notices}
    <div class="with-filters">
      <div class="filters">${searchForm(page, place)} ${filters(page, listing, users)}</div>
      <div>
        ${leads.length > 0 ? leadsForm(page, listing, users) : html`<p>${inbox.empty}</p>`} ${paging(page, listing)}
      </div>
    </div>
    ${done}`;
  // A browser's history keeps the title after the lead is gone, so it names nobody.
  return frame(page, inbox.title, content, 'inbox');
}
