/** A page's body as HTML for people, and as Markdown that stands on its own for crawlers. */
import hljs from 'highlight.js/lib/common';
import { Marked, type RendererObject, type Token } from 'marked';
import { toId } from './ids.ts';
import type { Body, Picture } from './types.ts';

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Highlights with classes, as the CSP allows no style attributes. */
export function highlight(code: string, language: string): string {
  return hljs.highlight(code, { language: hljs.getLanguage(language) ? language : 'plaintext' }).value;
}

/** Gives each heading in turn an id that nothing else on the page has. */
function headingIds(): (text: string) => string {
  const taken = new Set(['main', 'menu', 'search', 'theme', 'tools']);
  return (text) => {
    let id = toId(text) || 'section';
    while (taken.has(id) || /^\d/.test(id)) id = `s-${id}`;
    taken.add(id);
    return id;
  };
}

/** The main headings, for a table of contents. */
export function headingsOf({ markdown }: Body): { id: string; text: string }[] {
  const marked = new Marked();
  const idOf = headingIds();
  const headings: { id: string; text: string }[] = [];
  void marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== 'heading') return;
    const id = idOf(token.text);
    const text = new marked.Parser().parseInline(token.tokens ?? [], new marked.TextRenderer());
    if (token.depth <= 2) headings.push({ id, text });
  });
  return headings;
}

export function renderBody(
  { markdown, links, pictures }: Body,
  attributesOf: (picture: Picture) => Record<string, string | number>,
): string {
  const idOf = headingIds();
  const renderer: RendererObject = {
    heading({ depth, text, tokens }) {
      const level = Math.max(depth, 2);
      return `<h${level} id="${idOf(text)}">${this.parser.parseInline(tokens)}</h${level}>`;
    },
    link({ href, tokens }) {
      const target = links.get(href);
      const text = this.parser.parseInline(tokens);
      return target ? `<a href="${escapeHtml(target.replaceAll(' ', '%20'))}">${text}</a>` : text;
    },
    image({ href, text }) {
      const picture = pictures.get(href);
      const attributes = Object.entries({ ...(picture && attributesOf(picture)), alt: text, loading: 'lazy' });
      return `<img ${attributes.map(([name, value]) => `${name}="${escapeHtml(String(value))}"`).join(' ')}>`;
    },
    // What can scroll must be reachable by keyboard.
    code: ({ text, lang = '' }) => `<pre tabindex="0"><code>${highlight(text, lang.split(' ')[0] ?? '')}</code></pre>`,
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    html: ({ text }) => (/^\s*<br/i.test(text) ? '<br>' : ''),
  };
  return new Marked({ renderer })
    .parse(markdown, { async: false })
    .replace(/<table>/g, '<table tabindex="0">')
    .replace(/(?<=<t[hd]) align="(\w+)"/g, ' data-align="$1"');
}

/** The Markdown with full addresses, and without the owner's comments. */
export function rewriteBody(
  { markdown, links, pictures }: Body,
  pageUrl: string,
  pathOf: (picture: Picture) => string,
): string {
  const marked = new Marked();
  const full = (address: string): string => URL.parse(address, pageUrl)?.href ?? address;

  function replacementOf(token: Token): string | undefined {
    if (token.type === 'def' || (token.type === 'html' && token.raw.includes('<!--'))) return '';
    if (token.type === 'image') {
      const picture = pictures.get(token.href);
      return picture && `![${token.text}](${full(pathOf(picture))})`;
    }
    if (token.type !== 'link' || !token.raw.startsWith('[')) return undefined;
    const target = links.get(token.href);
    return target ? `[${token.text}](${full(target)})` : token.text;
  }

  const blocks = marked.lexer(markdown).map((block) => {
    let source = block.type === 'heading' && block.depth === 1 ? `## ${block.text}\n` : block.raw;
    void marked.walkTokens([block], (token) => {
      const replacement = replacementOf(token);
      if (replacement === undefined) return;
      // Within a list or a quote, a token's further lines have lost their prefix.
      const pattern = token.raw.split('\n').map(RegExp.escape).join('\\n[ \\t>]*');
      source = source.replace(new RegExp(pattern), () => replacement);
    });
    return source;
  });
  return blocks.join('').trim();
}
