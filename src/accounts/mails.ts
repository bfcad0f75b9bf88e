/** The mails that carry a link to choose a password. */
import { randomUUID } from 'node:crypto';
import type { ReceiverContext } from '../receiver/context.ts';
import { inboxUrlOf, paragraphs } from '../receiver/delivery/message.ts';
import { interpolate } from '../site/format.ts';
import type { Page } from './page.ts';
import { linkWith } from './tokens.ts';
import type { User } from './users.ts';

/** Returns whether a mail server took it. The link has the site's own address, never one that a request has named. */
export async function mailLink(
  { mailer, site }: ReceiverContext,
  page: Page,
  user: User,
  kind: 'invitation' | 'reset',
  token: string,
): Promise<boolean> {
  if (!mailer) return false;
  const { language, text } = site.teamLocales.find((one) => one.language === user.language) ?? page;
  const { subject, text: body } = text.account[kind];
  try {
    await mailer.send({
      id: randomUUID(),
      language,
      to: { name: '', address: user.email },
      subject: interpolate(subject, { name: site.name }),
      text: paragraphs(interpolate(body, { name: site.name }), linkWith(token, inboxUrlOf(site))),
    });
    return true;
  } catch (error) {
    console.error(`A link to the inbox could not be mailed (${(error as { code?: string }).code}).`);
    return false;
  }
}
