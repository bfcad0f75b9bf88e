/** What a mail or a webhook says. */
import type { Manifest, ManifestLocale } from '../../hosting/manifest.ts';
import { briefText } from '../../inquiry/brief.ts';
import { interpolate } from '../../site/format.ts';
import type { Settings } from '../settings.ts';
import { sourceRows } from '../source.ts';
import type { Outgoing } from './dispatcher.ts';

export interface Message {
  /** The same for every attempt, so that the other side can tell a repeat after a crash. */
  id: string;
  language: string;
  subject: string;
  text: string;
}

export const localeIn = ({ locales }: Manifest, code: string): ManifestLocale =>
  locales.find(({ language }) => language === code) ?? locales[0];

export function composeMessage(
  { inquiries, isDigest }: Outgoing,
  site: Manifest,
  { inboxPassword }: Settings,
): Message {
  const inbox =
    inboxPassword && new URL(site.receiverUrl ? '/_inbox/' : `${site.base}_inbox/`, site.receiverUrl ?? site.origin);
  const paragraphs = (...parts: (string | undefined)[]): string => `${parts.filter(Boolean).join('\n\n')}\n`;
  const [{ reference, receivedAt, language, subject, brief, source }] = inquiries;

  if (isDigest) {
    const [locale] = site.locales;
    const { digest } = locale.text.receiver;
    // Without the messages, which could get the whole digest refused as spam.
    const lines = inquiries.map((one) => `${one.reference}  ${one.answers.name?.slice(0, 60)}  ${one.answers.email}`);
    return {
      id: `digest-${reference}-${inquiries.length}`,
      language: locale.language,
      subject: `[Spam?] ${interpolate(digest.subject, { count: inquiries.length })}`,
      text: paragraphs(digest.text, lines.join('\n'), inbox ? `${inbox}?view=spam` : 'npm run inquiries -- show REF'),
    };
  }
  return {
    id: reference,
    language,
    subject: `${subject} (${reference})`,
    text: paragraphs(
      briefText(brief),
      briefText(sourceRows(source, localeIn(site, language).text.receiver)),
      `${reference} · ${receivedAt.toISOString()} · ${language}`,
      inbox && `${inbox}${reference}/`,
    ),
  };
}
