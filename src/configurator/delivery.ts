/** Carries what the visitor sends to where the site has it delivered. */
import { isRecord } from '../inquiry/answers.ts';
import type { Outcome, Submission } from '../inquiry/delivery/adapter.ts';
import { emailDraft } from '../inquiry/delivery/email.ts';
import { ADAPTERS } from '../inquiry/delivery/index.ts';
import { element } from './dom.ts';
import type { Setup } from './setup.ts';

const TIMEOUT_MS = 20_000;
/** An upload may take any time, as long as it moves. Its last megabytes may still wait in the system's buffer. */
const STALLED_UPLOAD_MS = 60_000;

/** `fetch` cannot tell how far an upload has come. Resolves however it ends: without a reply, the status is 0. */
function post(
  url: string,
  body: string | URLSearchParams | FormData,
  bar: HTMLProgressElement | null,
): Promise<XMLHttpRequest> {
  const request = Object.assign(new XMLHttpRequest(), { responseType: 'json' });
  const isUpload = body instanceof FormData;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function waitAnew(): void {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), isUpload ? STALLED_UPLOAD_MS : TIMEOUT_MS);
  }

  request.open('POST', url);
  if (typeof body === 'string') request.setRequestHeader('Content-Type', 'application/json');
  if (!(body instanceof URLSearchParams)) request.setRequestHeader('Accept', 'application/json');
  if (isUpload && bar) {
    Object.assign(bar, { value: 0, hidden: false });
    request.upload.onprogress = ({ loaded, total }) => {
      bar.value = loaded / total;
      waitAnew();
    };
  }
  waitAnew();
  return new Promise((resolve) => {
    request.onloadend = () => {
      clearTimeout(timer);
      if (bar) bar.hidden = true;
      resolve(request);
    };
    request.send(body);
  });
}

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
  // Offline, nothing can have arrived. After any other network error, it may have.
  const wasOnline = navigator.onLine;
  const reply = await post(target.action, adapter.body(submission), form.querySelector('progress'));
  if (reply.status === 0) return { status: wasOnline ? 'unconfirmed' : 'failed' };
  return adapter.outcome({
    status: reply.status,
    json: isRecord(reply.response) ? reply.response : undefined,
    isHtml: /html/i.test(reply.getResponseHeader('Content-Type') ?? ''),
    formWasRewritten: Object.keys(target.attributes ?? {}).some((name) => !form.hasAttribute(name)),
  });
}
