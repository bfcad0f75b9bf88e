/** How the inbox's pages speak of a lead. */
import { html } from 'hono/html';
import type { Page } from '../accounts/page.ts';
import type { User } from '../accounts/users.ts';
import type { ReceiverContext } from '../receiver/context.ts';
import { deliveryState } from '../receiver/export.ts';
import type { Html } from '../receiver/html-page.ts';
import type { Lead } from '../receiver/store/leads.ts';
import { isDueSoon, isOverdue } from '../receiver/store/retention.ts';
import type { Stage } from '../receiver/store/stages.ts';
import { INQUIRY } from '../site/format.ts';
import type { Questionnaire } from '../site/types.ts';

export const stageName = ({ text }: Page, stage: string): string => text.inbox.stages[stage as Stage];

/** Somebody who has left is known by their address. */
export const personName = (users: User[], email: string): string =>
  users.find((user) => user.email === email)?.name ?? email;

/** By id, every form that there has ever been, the project inquiry first. In the colleague's language, if it has that. */
export type Forms = Map<string, Questionnaire>;

export function formsFor({ questionnaires }: ReceiverContext, { site, language }: Page): Forms {
  const forms = questionnaires.everyForm(
    (site.locales.find((locale) => locale.language === language) ?? site.locales[0]).language,
  );
  return new Map([[INQUIRY, forms.get(INQUIRY)!], ...forms]);
}

export const formTitle = (forms: Forms, id: string): string => forms.get(id)?.text.title ?? id;

export const nameOf = ({ inquiry, reference }: Lead): string => inquiry.contact.name || reference;

/** An answer as it was worded on the day that it came. */
export const answerOf = ({ inquiry }: Lead, field: string): string =>
  inquiry.brief.find((row) => row.field === field)?.value ?? '';

export function tags(page: Page, lead: Lead): Html {
  const { inbox } = page.text;
  const now = Date.now();
  const deletion = isOverdue(lead, page.site.retentionMonths, now) ? inbox.overdue : isDueSoon(lead, now) && inbox.due;
  const alarms = [deliveryState(lead.inquiry) === 'failing' && inbox.failing, deletion];
  return html`<span class="tag">${lead.isSpam ? inbox.spam : stageName(page, lead.stage)}</span>
    ${alarms.map((alarm) => alarm && html`<span class="tag alarm">${alarm}</span>`)}`;
}
