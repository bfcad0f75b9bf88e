/** `content/custom.css`, checked here as Tailwind would stop with a stack trace and the CSP would block in silence. */
import { join } from 'node:path';
import type { ContentFolder } from '../reading/content-folder.ts';
import { decode } from '../assembling/links.ts';

const FILE = 'custom.css';
const ADDRESS = /(?:url\(|@import(?!\s+url\())\s*(?:"([^"]*)"|'([^']*)'|([^\s"')]+))/gi;

async function checkSyntax(content: ContentFolder, css: string): Promise<void> {
  const { compile } = await import('tailwindcss');
  // Other errors come from what only the whole stylesheet has, such as the classes for `@apply`.
  await compile(css, { from: FILE }).catch(({ name, message }: Error) => {
    const [, line, cause] = (name === 'CssSyntaxError' && /:(\d+):\d+: (.*)/.exec(message)) || [];
    if (cause)
      content.report(FILE, `line ${line}`, `is not valid CSS (${cause}). Check its brackets, colons and quotes`);
  });
}

function whyUnreachable(content: ContentFolder, address: string): string | undefined {
  if (/^(https?:)?\/\//i.test(address))
    return 'is on another site, which would see your visitors. Put a copy into content/; for a font, use brand.fonts';
  if (/^data:/i.test(address)) return 'would be blocked. Save it as a file in content/';
  const isThere = /^[/#]/.test(address) || content.find(decode(address.replace(/[?#].*/, '')));
  return isThere ? undefined : 'is not in content/. Check its name, capitals included';
}

/** The file's absolute path, if there is one. */
export async function readCustomCss(content: ContentFolder): Promise<string | undefined> {
  // A misnamed file counts, so that it is reported rather than passed over.
  const css = content.list('').some((name) => /^custom\.css(\.txt)?$/i.test(name)) ? content.text(FILE) : undefined;
  if (css === undefined) return undefined;
  await checkSyntax(content, css);

  const rules = css.replace(/\/\*[^]*?\*\//g, (comment) => comment.replace(/[^\n]/g, ' '));
  for (const match of rules.matchAll(ADDRESS)) {
    const address = match[1] ?? match[2] ?? match[3] ?? '';
    const message = whyUnreachable(content, address);
    const line = rules.slice(0, match.index).split('\n').length;
    if (message) content.report(FILE, `line ${line}: "${address.slice(0, 60)}"`, message);
  }
  return join(content.directory, FILE);
}
