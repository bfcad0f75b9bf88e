/** One lead: how to reach the person, what they asked for, and what the team does about it. */
import { html } from 'hono/html';
import { button, frame, options, postForm, quietButton, select, textarea } from '../accounts/frame.ts';
import { formatDate, formatTime, type Page } from '../accounts/page.ts';
import type { User } from '../accounts/users.ts';
import type { Row } from '../inquiry/brief.ts';
import { fieldNamed } from '../inquiry/fields.ts';
import type { Html } from '../receiver/html-page.ts';
import { sourceRows } from '../receiver/source.ts';
import type { Lead } from '../receiver/store/leads.ts';
import type { Delivery } from '../receiver/store/outbox.ts';
import { deletionDate, isDueSoon, isOverdue } from '../receiver/store/retention.ts';
import { STAGES } from '../receiver/store/stages.ts';
import { INQUIRY, interpolate } from '../site/format.ts';
import { contactLinks } from './contact.ts';
import { fileLinks, type LeadFile } from './files.ts';
import { listAddress, queryOf, type Place } from './place.ts';
import { answerOf, formTitle, nameOf, stageName, tags, type Forms } from './words.ts';

export const MAX_NOTE = 10_000;

const AT_THE_TOP = ['name', 'company', 'email', 'phone'];

interface Term {
  label: string;
  value: string | Html;
}

const terms = (rows: Term[], valueAttributes?: Html): Html =>
  html`<dl>
    ${rows.map(
      ({ label, value }) =>
        html`<div>
          <dt>${label}</dt>
          <dd dir="auto" ${valueAttributes}>${value}</dd>
        </div>`,
    )}
  </dl>`;

/** With labels in the colleague's language, where the site has that. */
function answers(page: Page, { lead, forms, files }: LeadView): Html {
  const { form, brief, language, filesNotStored } = lead.inquiry;
  const questionnaire = forms.get(form);
  function labelOf({ field, label }: Pick<Row, 'field' | 'label'>): string {
    if (!questionnaire || language === questionnaire.language) return label;
    return (
      (field === 'estimate' ? questionnaire.text.estimate.title : fieldNamed(field, questionnaire)?.label) ?? label
    );
  }
  const byField = Map.groupBy(files, ({ field }) => field);
  const isShownElsewhere = ({ field }: Row): boolean =>
    field === 'corrects' || (form === INQUIRY && AT_THE_TOP.includes(field)) || (byField.has(field) && !filesNotStored);
  const written = brief.filter((row) => !isShownElsewhere(row)).map((row) => ({ ...row, label: labelOf(row) }));
  const attached = [...byField.values()].map((own) => ({ label: labelOf(own[0]!), value: fileLinks(page, own) }));
  return terms([...attached, ...written], html`lang="${language}"`);
}

function deliveryTerm(page: Page, { channel, address, inDigest, sentAt, error, attempts }: Delivery): Term | [] {
  const { inbox } = page.text;
  if (channel === 'none') return [];
  const unsent = error ? interpolate(inbox.failed, { count: attempts }) : inbox.waiting;
  const state = sentAt ? interpolate(inbox.sent, { time: formatTime(page, sentAt) }) : unsent;
  return {
    label: channel === 'mail' && address ? `${inbox.mail}: ${address}` : inbox[channel],
    value: `${state}${inDigest ? `, ${inbox.inDigest}` : ''}${error ? `\n${error}` : ''}`,
  };
}

function deletionDay(page: Page, lead: Lead): string {
  const date = deletionDate(lead, Date.now());
  return date ? formatDate(page, date, { dateStyle: 'long', timeZone: 'UTC' }) : page.text.inbox.noDeletion;
}

function details(page: Page, lead: Lead): Html {
  const { inbox } = page.text;
  const { language, source, deliveries } = lead.inquiry;
  const facts = [
    { label: inbox.reference, value: lead.reference },
    { label: inbox.received, value: formatTime(page, lead.receivedAt) },
    {
      label: inbox.language,
      value: new Intl.DisplayNames(page.language, { type: 'language' }).of(language) ?? language,
    },
    ...sourceRows(source, page.text),
    { label: inbox.deletion, value: deletionDay(page, lead) },
  ];
  const sent = deliveries.flatMap((delivery) => deliveryTerm(page, delivery));
  return html`<h2>${inbox.facts}</h2>
    ${terms(facts)}
    <h2>${inbox.delivery}</h2>
    ${sent.length > 0 ? terms(sent) : html`<p>${inbox.noDestination}</p>`}`;
}

export interface LeadView {
  lead: Lead;
  place: Place;
  users: User[];
  forms: Forms;
  files: LeadFile[];
  history: Html;
  /** The confirmation of what was just done. */
  done: Html;
}

export function leadPage(page: Page, view: LeadView): Html {
  const { lead, place, users, forms, history, done } = view;
  const {
    root,
    site,
    text: { inbox },
  } = page;
  const { reference, isSpam, inquiry } = lead;
  const company = answerOf(lead, 'company');
  const form = (content: Html, className: string): Html =>
    postForm(page, `${reference}/change/${queryOf(place)}`, content, html`class="${className}"`);
  const change = (value: string, label: string, attributes?: Html): Html =>
    quietButton(label, html`name="change" value="${value}" ${attributes}`);

  const stages = STAGES.map((stage) =>
    change(`stage:${stage}`, stageName(page, stage), html`aria-pressed="${String(stage === lead.stage)}"`),
  );
  const people = options(
    [['', inbox.nobody], ...users.map(({ email, name }): [string, string] => [email, name])],
    lead.assignee,
  );
  const note = textarea({ name: 'text', label: inbox.note, attributes: html`maxlength="${MAX_NOTE}"` });
  // One form, so that a note that is typed is saved whichever button is pressed.
  const work = html`<div class="stages">${stages}</div>
    <div class="inline">
      ${select({ name: 'inCharge', label: inbox.inCharge }, people)} ${change('assign', inbox.assign)}
    </div>
    <div class="note">${note} ${change('note', inbox.addNote)}</div>`;
  const isDue = isDueSoon(lead, Date.now()) || isOverdue(lead, site.retentionMonths, Date.now());
  const keep = lead.stage !== 'won' && lead.deleteAt && change('keep', inbox.keepLonger);

  const content = html`<p class="back">
      <a href="${listAddress(root, place)}"><span aria-hidden="true">←</span> ${inbox.title}</a> ${tags(page, lead)}
    </p>
    <h1><bdi>${nameOf(lead)}</bdi></h1>
    ${company && html`<p class="company" dir="auto">${company}</p>`} ${contactLinks(page, lead)}
    ${
      isSpam &&
      html`<div class="notice">
        <p>${inbox.spamText}</p>
        ${form(change('spam:no', inbox.release), 'actions')}
      </div>`
    }
    ${
      isDue &&
      html`<div class="notice">
        <p>${inbox.deletion}: ${deletionDay(page, lead)}</p>
        ${form(html`${keep}`, 'actions')}
      </div>`
    }
    <div class="columns lead">
      <section class="answers">
        <h2>${inquiry.form === INQUIRY ? inbox.inquiry : formTitle(forms, inquiry.form)}</h2>
        ${answers(page, view)}
      </section>
      <section class="work" id="work">
        <h2>${inbox.stage}</h2>
        ${form(work, 'work-form')} ${history}
      </section>
      <section class="details">
        ${details(page, lead)}
        ${form(
          html`${!isSpam && change('spam:yes', inbox.markSpam)} ${!isDue && keep}
          ${page.user?.role === 'admin' && button(inbox.delete, html`class="quiet danger" name="change" value="erase"`)}`,
          'actions',
        )}
      </section>
    </div>
    ${done}`;
  // The title is the reference, as a browser's history keeps it after the lead is gone.
  return frame(page, reference, content, 'inbox');
}
