/** `_headers` and `_redirects`, as both Netlify and Cloudflare read them. */
import type { HeaderRule } from './patterns.ts';
import type { Redirect } from './redirects.ts';

export function headersFile(rules: HeaderRule[]): string {
  const block = ({ pattern, headers }: HeaderRule): string =>
    [pattern, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');
  return rules.map(block).join('\n');
}

export const redirectsFile = (redirects: Redirect[]): string =>
  redirects.map(({ from, to }) => `${from} ${to} 301\n`).join('');
