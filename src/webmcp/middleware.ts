/** Puts into the head of each page what a browser needs before any script: trial tokens, its tools, and links. */
import { factsFor, links, trialTokens } from 'virtual:webmcp/settings';
import { tools as files } from 'virtual:webmcp/tools';
import type { MiddlewareHandler } from 'astro';
import { listingOf, toolsIn, type Listing } from './listings.ts';

const tools = toolsIn(files);

/** Most pages share their facts, and making a schema takes time. */
const listingsByFacts = new WeakMap<object, Listing[]>();

function listingsAt(url: URL): Listing[] {
  const facts = factsFor?.(url) ?? tools;
  const all = listingsByFacts.get(facts) ?? tools.map((tool) => listingOf(tool, facts));
  listingsByFacts.set(facts, all);
  return all.filter((_listing, index) => tools[index]?.pages?.(url.pathname, facts) ?? true);
}

const attribute = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  const response = await next();
  if (!response.body || !response.headers.get('Content-Type')?.startsWith('text/html')) return response;
  const html = await response.clone().text();
  // A partial is a piece of another page.
  if (!/^\s*<!doctype/i.test(html)) return response;

  // No text in the data may close the element.
  const json = JSON.stringify(listingsAt(url)).replaceAll('<', '\\u003c');
  const tags = [
    ...trialTokens.map((token) => `<meta http-equiv="origin-trial" content="${attribute(token)}">`),
    ...Object.entries(links)
      .filter(([rel]) => !html.includes(`<link rel="${rel}"`))
      .map(([rel, href]) => `<link rel="${rel}" href="${attribute(href)}">`),
    `<script type="application/json" id="webmcp-tools">${json}</script>`,
  ];
  // A page need not spell out its head, which then starts after the doctype.
  const end = /<\/head>/i.exec(html)?.index ?? html.indexOf('>') + 1;
  response.headers.delete('Content-Length');
  return new Response(html.slice(0, end) + tags.join('') + html.slice(end), response);
};
