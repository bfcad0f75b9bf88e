/** Chrome passes over a wrong token in silence, so its payload is read here. The signature is Chrome's to check. */
import { z } from 'zod';
import { shownPath } from '../../package.ts';
import type { Site } from '../../site/types.ts';
import { blocker, hint, SITE_FILE, type Finding } from '../finding.ts';
import { isWithin } from './address.ts';

const FIELD = 'originTrialToken';
const FEATURE = 'WebMCP';
/** A version byte, a signature of 64 bytes and the payload's length come first. */
const PAYLOAD_START = 69;
const NOTICE_MS = 30 * 24 * 60 * 60 * 1000;

const payloadSchema = z.object({
  origin: z.url().transform((origin) => new URL(origin)),
  feature: z.string(),
  expiry: z.uint32().transform((seconds) => new Date(seconds * 1000)),
  isSubdomain: z.boolean().optional(),
  isThirdParty: z.boolean().optional(),
});
type Payload = z.output<typeof payloadSchema>;

function readToken(token: string): Payload | undefined {
  try {
    const bytes = Buffer.from(atob(token), 'latin1');
    if (token.includes(' ') || bytes.readUInt32BE(PAYLOAD_START - 4) !== bytes.length - PAYLOAD_START) return undefined;
    return payloadSchema.parse(JSON.parse(bytes.toString('utf8', PAYLOAD_START)));
  } catch {
    return undefined;
  }
}

function covers({ origin, isSubdomain }: Payload, site: URL): boolean {
  const isHostCovered = isSubdomain ? isWithin(site.hostname, origin.hostname) : site.hostname === origin.hostname;
  return isHostCovered && site.protocol === origin.protocol && site.port === origin.port;
}

function checkToken(text: string, origin: string, now: Date): Finding[] {
  const token = readToken(text);
  if (!token) return [blocker(SITE_FILE, FIELD, 'cannot be read. Copy it again, whole and on one line, or remove it')];

  const day = token.expiry.toISOString().slice(0, 10);
  const faults = [
    token.feature !== FEATURE && `is for the trial "${token.feature}". Get one for ${FEATURE}`,
    !covers(token, new URL(origin)) && `is for ${token.origin.origin}. Get one for ${origin}`,
    token.isThirdParty && 'is a third-party token, which a page cannot use. Get one without third-party matching',
    token.expiry <= now && `expired on ${day}. Renew or remove it`,
  ].flatMap((fault) => (fault ? blocker(SITE_FILE, FIELD, fault) : []));
  const endsSoon = faults.length === 0 && token.expiry.getTime() - now.getTime() < NOTICE_MS;
  return endsSoon ? [hint(SITE_FILE, FIELD, `expires on ${day}. Renew it before then`)] : faults;
}

export function checkOriginTrial({ config: { originTrialToken: tokens }, origin }: Site, now: Date): Finding[] {
  if (tokens.length > 0) return tokens.flatMap((token) => checkToken(token, origin, now));
  return [
    hint(
      SITE_FILE,
      FIELD,
      `is not set, so stock Chrome offers no WebMCP tools here. See ${shownPath('docs/guide.md')}`,
    ),
  ];
}
