import type { Element, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { visit } from 'unist-util-visit';
import { fromCache, hashOf, keep } from '../../cache.ts';
import { SCOPES } from './code-classes.ts';

/** The code as coloured HTML. Shiki takes half a second and 15 MB, so it is loaded only for code that is new. */
export async function highlight(code: string, language: string): Promise<string> {
  const name = `${hashOf([code, language, SCOPES])}.html`;
  const known = fromCache(name);
  if (known) return known.toString();
  const { tokensAsHtml } = await import('./shiki.ts');
  return keep(name, tokensAsHtml(code, language));
}

/** Each block of code that names its language, with the coloured HTML for within it. */
export async function highlightBlocks(tree: Root): Promise<{ code: Element; html: string }[]> {
  const blocks: Promise<{ code: Element; html: string }>[] = [];
  visit(tree, { type: 'element', tagName: 'pre' }, (block: Element) => {
    const [code] = block.children;
    if (code?.type !== 'element') return;
    const [, language] = /language-(\S+)/.exec(String(code.properties.className)) ?? [];
    if (language) blocks.push(highlight(toText(block), language).then((html) => ({ code, html })));
  });
  return Promise.all(blocks);
}
