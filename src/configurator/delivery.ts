/** Carries what the visitor sends to where the site has it delivered. */
import { isRecord } from '../inquiry/answers.ts';
import type { Outcome, Submission } from '../inquiry/delivery/adapter.ts';
import { emailDraft } from '../inquiry/delivery/email.ts';
import { ADAPTERS } from '../inquiry/delivery/index.ts';
import { element } from './dom.ts';
import type { Setup } from './setup.ts';

const TIMEOUT_MS = 20_000;

/** The one request that carries the answers. It never throws. */
export async function deliver(
  submission: Submission,
  { delivery, agency }: Setup,
  form: HTMLFormElement,
): Promise<Outcome> {
  const { answers, questionnaire, target } = submission;
  if (delivery === 'email') {
    Object.assign(element('a'), { href: emailDraft(agency.email, answers, questionnaire).url }).click();
    return { status: 'draft-opened' };
  }
  const adapter = ADAPTERS[delivery];
  const body = adapter.body(submission);
  // Offline, nothing can have arrived. After any other network error, it may have.
  const wasOnline = navigator.onLine;
  try {
    const response = await fetch(target.action, {
      method: 'POST',
      headers: typeof body === 'string' ? { 'Content-Type': 'application/json', Accept: 'application/json' } : {},
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const json: unknown = await response.json().catch(() => undefined);
    return adapter.outcome({
      status: response.status,
      json: isRecord(json) ? json : undefined,
      isHtml: /html/i.test(response.headers.get('Content-Type') ?? ''),
      formWasRewritten: Object.keys(target.attributes ?? {}).some((name) => !form.hasAttribute(name)),
    });
  } catch {
    return { status: wasOnline ? 'unconfirmed' : 'failed' };
  }
}
