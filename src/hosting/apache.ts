/** `.htaccess`. It sets no `Options` and needs no mod_rewrite, which shared hosts may answer with an error 500. */
import { ASSET_TYPES, DOCUMENT_TYPES } from './media-types.ts';
import type { HeaderRule } from './patterns.ts';
import type { Redirect } from './redirects.ts';

const TYPES = Object.entries({ ...DOCUMENT_TYPES, ...ASSET_TYPES });

const quote = (text: string): string => `"${text.replaceAll('"', '\\"')}"`;

/** Apache matches the bytes of the decoded path. As `\xNN`, no character means anything to its parsers. */
const literal = (encodedPath: string): string =>
  encodedPath.replace(/%([0-9a-f]{2})|[^\w/-]/gi, (character, hex?: string) =>
    character === '.' ? '[.]' : `\\x${hex ?? character.charCodeAt(0).toString(16)}`,
  );

const ifModule = (name: string, lines: string[]): string =>
  [`<IfModule mod_${name}.c>`, ...lines.map((line) => `  ${line}`), '</IfModule>'].join('\n');

function headerLines({ pattern, headers }: HeaderRule): string[] {
  const condition = quote(`expr=%{REQUEST_URI} =~ m#^${pattern.split('*').map(literal).join('.*')}$#`);
  return Object.entries(headers)
    .filter(([name]) => name !== 'Content-Type')
    .map(([name, value]) => `Header set ${name} ${quote(value.replaceAll('%', '%%'))} ${condition}`);
}

/** RedirectMatch encodes the target's path itself, leaves what follows it alone, and reads `$1` as a group. */
function redirectLine({ from, to }: Redirect): string {
  const target = to.replace(/^[^?#]*/, decodeURI).replace(/[\\$]/g, '\\$&');
  return `RedirectMatch 301 ${quote(`^${literal(from)}$`)} ${quote(target)}`;
}

export function htaccessFile(base: string, rules: HeaderRule[], redirects: Redirect[]): string {
  const compressible = TYPES.map(([, type]) => type.replace(/;.*/, '')).filter((type) => /^text|json|xml/.test(type));
  return [
    '# Written by the build, which overwrites any change.',
    'DirectoryIndex index.html',
    `ErrorDocument 404 ${base}404.html`,
    '# Compression changes the ETag so that it never matches again. Last-Modified does the job.',
    'FileETag None',
    ...TYPES.map(([extension, type]) => `AddType ${quote(type)} .${extension}`),
    ifModule('headers', ['Header set Cache-Control "no-cache"', ...rules.flatMap(headerLines)]),
    ifModule('filter', ifModule('deflate', [`AddOutputFilterByType DEFLATE ${compressible.join(' ')}`]).split('\n')),
    ...redirects.map(redirectLine),
    '',
  ].join('\n');
}
