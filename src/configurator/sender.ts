/** Delivers what the visitor sends, and offers their own mail program when nothing has arrived. */
import type { Answers } from '../inquiry/answers.ts';
import { emailDraft } from '../inquiry/delivery/email.ts';
import { ADAPTERS } from '../inquiry/delivery/index.ts';
import type { Controls } from './controls.ts';
import { onClick, part } from './dom.ts';
import type { SendOutcome } from './inquiry-form.ts';
import type { Setup } from './setup.ts';
import { post } from './transport.ts';

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newSubmissionId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export class Sender {
  private readonly root: HTMLElement;
  private readonly controls: Controls;
  private readonly setup: Setup;

  constructor(root: HTMLElement, controls: Controls, setup: Setup) {
    this.root = root;
    this.controls = controls;
    this.setup = setup;
    onClick(root, 'copy', () => void this.copy());
  }

  async send(answers: Answers, submissionId: string): Promise<SendOutcome> {
    const { delivery, offer, target } = this.setup;
    if (delivery === 'email') {
      this.offerMail(answers, false).click();
      return { status: 'draft-opened' };
    }
    this.withdrawOffer();
    this.say(offer.text.status.sending);
    const submission = { answers, offer, target, submissionId, trap: this.controls.trap() };
    const outcome = await post(ADAPTERS[delivery], submission, this.controls.form);
    this.say('');
    if (outcome.status === 'failed') this.offerMail(answers, Boolean(outcome.tooMany));
    return outcome;
  }

  /** For when the prepared mail no longer matches the answers. */
  withdrawOffer(): void {
    part(this.root, 'unsent').hidden = true;
  }

  private offerMail(answers: Answers, tooMany: boolean): HTMLAnchorElement {
    const { text, url } = emailDraft(this.setup.email, answers, this.setup.offer);
    const panel = part(this.root, 'unsent');
    const link = part<HTMLAnchorElement>(panel, 'mail-link');
    link.href = url;
    part<HTMLTextAreaElement>(panel, 'mail-text').value = text;
    part(panel, 'too-many').hidden = !tooMany;
    part(panel, 'copied').textContent = '';
    panel.hidden = false;
    panel.focus();
    return link;
  }

  private async copy(): Promise<void> {
    const box = part<HTMLTextAreaElement>(this.root, 'mail-text');
    // Where the clipboard is closed to pages, the text is at least selected.
    box.select();
    await navigator.clipboard.writeText(box.value);
    part(this.root, 'copied').textContent = this.setup.offer.text.status.copied;
  }

  private say(message: string): void {
    part(this.root, 'sending').textContent = message;
  }
}
