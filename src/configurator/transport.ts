import type { Adapter, Outcome, Submission } from '../inquiry/delivery/adapter.ts';
import { isRecord } from '../inquiry/rules.ts';

const PATIENCE_MS = 20_000;

/** The one request that carries the answers. It never throws. */
export async function post(adapter: Adapter, submission: Submission, form: HTMLFormElement): Promise<Outcome> {
  const { action, attributes = {} } = submission.target;
  const body = adapter.body(submission);
  try {
    const response = await fetch(action, {
      method: 'POST',
      headers: typeof body === 'string' ? { 'Content-Type': 'application/json', Accept: 'application/json' } : {},
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const json: unknown = await response.json().catch(() => undefined);
    return adapter.outcome({
      status: response.status,
      json: isRecord(json) ? json : undefined,
      isHtml: /html/i.test(response.headers.get('Content-Type') ?? ''),
      formWasRewritten: Object.keys(attributes).some((name) => !form.hasAttribute(name)),
    });
  } catch {
    return { status: 'failed' };
  }
}
