/** Path patterns, in the small syntax that Netlify and Cloudflare share. */

export interface HeaderRule {
  /** An encoded path with at most one `*`, which stands for any characters, slashes included. */
  pattern: string;
  headers: Record<string, string>;
}

export function matches(pattern: string, path: string): boolean {
  const [start = '', end] = pattern.split('*');
  return end === undefined ? path === start : path.startsWith(start) && path.slice(start.length).endsWith(end);
}

/** A later rule overrides an earlier one. */
export function headersFor(rules: HeaderRule[], path: string): Record<string, string> {
  return Object.assign({}, ...rules.filter(({ pattern }) => matches(pattern, path)).map(({ headers }) => headers));
}
