import { createHash } from 'node:crypto';
import { INLINE_SCRIPT, inlineStyle } from '../site/inline.ts';
import type { Site } from '../site/types.ts';
import { formTargetOf } from './form-target.ts';

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** The policy as it can stand in a `<meta>` tag, for hosts that set no headers. A header adds `frame-ancestors`. */
export function contentSecurityPolicy(site: Site): string {
  const { action } = formTargetOf(site, site.editions[0]);
  const service = /^https?:/.test(action) ? new URL(action).origin : '';
  return [
    "default-src 'none'",
    `script-src 'self' ${hashOf(INLINE_SCRIPT)}`,
    `style-src 'self' ${hashOf(inlineStyle(site))}`,
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${service}`,
    `form-action 'self' ${action.startsWith('mailto:') ? 'mailto:' : service}`,
    "base-uri 'none'",
  ]
    .map((directive) => directive.trim())
    .join('; ');
}
