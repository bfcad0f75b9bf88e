/** Delivers what the visitor sends, and offers their own mail program when nothing has arrived. */
import { mergeAnswers, NO_ANSWERS, type Answers } from '../inquiry/answers.ts';
import { emailDraft } from '../inquiry/delivery/email.ts';
import { ADAPTERS } from '../inquiry/delivery/index.ts';
import { checkAnswers, choicesOf } from '../inquiry/rules.ts';
import type { Controls } from './controls.ts';
import { onClick, part } from './dom.ts';
import type { LastSend, SendOutcome } from './inquiry-form.ts';
import type { Setup } from './setup.ts';
import { post } from './transport.ts';

/** `crypto.randomUUID` is missing on plain HTTP. */
const newSubmissionId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export class Sender {
  /** Lets the receiver tell a second try from a second inquiry. */
  submissionId = newSubmissionId();
  last?: LastSend;
  private readonly panel: HTMLElement;
  private readonly progress: HTMLElement;
  private readonly controls: Controls;
  private readonly setup: Setup;

  constructor(root: HTMLElement, controls: Controls, setup: Setup) {
    this.panel = part(root, 'unsent');
    this.progress = part(root, 'sending');
    this.controls = controls;
    this.setup = setup;
    onClick(root, 'copy', () => void this.copy());
  }

  async send(onScreen: Answers): Promise<SendOutcome> {
    const outcome = await this.deliver(onScreen);
    const { status } = outcome;
    this.last = { status, reference: status === 'received' ? outcome.reference : undefined };
    if (status === 'received') this.submissionId = newSubmissionId();
    if (status === 'failed' || status === 'draft-opened') {
      part(this.panel, 'too-many').hidden = !(status === 'failed' && outcome.tooMany);
      this.panel.hidden = false;
      this.panel.focus();
    }
    return outcome;
  }

  /** Keeps the mail that is offered the same as the answers. */
  prepareMail(answers: Answers): void {
    const { text, url } = emailDraft(this.setup.email, answers, this.setup.offer);
    part<HTMLAnchorElement>(this.panel, 'mail-link').href = url;
    part<HTMLTextAreaElement>(this.panel, 'mail-text').value = text;
    part(this.panel, 'copied').textContent = '';
  }

  private async deliver(onScreen: Answers): Promise<SendOutcome> {
    const { delivery, offer, target } = this.setup;
    const answers = mergeAnswers(NO_ANSWERS, checkAnswers(onScreen, choicesOf(offer)).values);
    this.prepareMail(answers);
    if (delivery === 'email') {
      part(this.panel, 'mail-link').click();
      return { status: 'draft-opened' };
    }
    this.panel.hidden = true;
    this.progress.textContent = offer.text.status.sending;
    const submission = { answers, offer, target, submissionId: this.submissionId, trap: this.controls.trap() };
    const outcome = await post(ADAPTERS[delivery], submission, this.controls.form);
    this.progress.textContent = '';
    return outcome;
  }

  private async copy(): Promise<void> {
    const box = part<HTMLTextAreaElement>(this.panel, 'mail-text');
    // Where the clipboard is closed to pages, the text is at least selected.
    box.select();
    await navigator.clipboard.writeText(box.value);
    part(this.panel, 'copied').textContent = this.setup.offer.text.status.copied;
  }
}
