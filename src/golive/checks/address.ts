/** Whether visitors and search engines can get to the site. */
import type { Environment } from '../../site/load.ts';
import type { Site } from '../../site/types.ts';
import { blocker, SITE_FILE, type Finding } from '../finding.ts';
import { checkPublicUrl } from '../hosts.ts';

export function checkAddress({ config }: Site, { SITE_URL, PREVIEW }: Environment): Finding[] {
  const findings = SITE_URL
    ? checkPublicUrl('.env', 'SITE_URL', SITE_URL)
    : checkPublicUrl(SITE_FILE, 'url', config.url);
  if (!config.preview) return findings;
  const fix = PREVIEW ? 'Remove it here, and PREVIEW from .env or the environment' : 'Remove it';
  return [...findings, blocker(SITE_FILE, 'preview', `is on, which keeps search engines away. ${fix}`)];
}
