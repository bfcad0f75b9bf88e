/** What the build tells the receiver, which never reads `content/`. Static hosts publish it: it holds no secret. */
import { receiverPath } from '../site/addresses.ts';
import { inlineStyle } from '../site/inline.ts';
import type { Dictionary, Locale, Questionnaire, Site } from '../site/types.ts';
import { headerRulesOf } from './headers.ts';
import { MANIFEST_VERSION } from './names.ts';
import type { HeaderRule } from './patterns.ts';
import { redirectsOf, type Redirect } from './redirects.ts';

export interface Manifest {
  version: number;
  name: string;
  email: string;
  origin: string;
  base: string;
  receiverPath: string;
  /** `delivery.url`: where the form posts to if the receiver is on another origin. */
  receiverUrl?: string;
  isPreview: boolean;
  /** How long the privacy notice says that an inquiry is kept. */
  retentionMonths: number;
  /** The site's look, as CSS. */
  palette: string;
  headers: HeaderRule[];
  redirects: Redirect[];
  locales: [ManifestLocale, ...ManifestLocale[]];
}

export interface ManifestLocale {
  language: string;
  paths: Record<'home' | 'contact' | 'thanks' | 'privacy', string>;
  questionnaire: Questionnaire;
  text: Pick<Dictionary, 'form' | 'sent' | 'receiver'>;
}

function describeLocale({ language, root, contact, thanks, privacy, questionnaire, text }: Locale): ManifestLocale {
  const paths = { home: root, contact: contact.path, thanks: thanks.path, privacy: privacy.path };
  return { language, paths, questionnaire, text: { form: text.form, sent: text.sent, receiver: text.receiver } };
}

export function manifestOf(site: Site): Manifest {
  const { config, origin, base } = site;
  const [first, ...others] = site.locales;
  return {
    version: MANIFEST_VERSION,
    name: config.name,
    email: config.contact.email,
    origin,
    base,
    receiverPath: receiverPath(site),
    receiverUrl: config.delivery.type === 'receiver' ? config.delivery.url : undefined,
    isPreview: config.preview,
    retentionMonths: config.legal.retentionMonths,
    palette: inlineStyle(site),
    headers: headerRulesOf(site),
    redirects: redirectsOf(site),
    locales: [describeLocale(first), ...others.map(describeLocale)],
  };
}
