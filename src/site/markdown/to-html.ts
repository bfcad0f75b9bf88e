/** A text's tree as HTML, for people. */
import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Body, Picture } from '../types.ts';
import { highlightBlocks } from './highlight.ts';
import { changed } from './tree.ts';

export async function renderBody(
  { tree, pictures }: Body,
  attributesOf: (picture: Picture) => Element['properties'],
): Promise<string> {
  const ready = changed(tree, ({ tagName, properties }) => {
    const picture = tagName === 'img' && pictures[String(properties.src)];
    if (picture) Object.assign(properties, attributesOf(picture), { loading: 'lazy' });
    // What can scroll must be reachable by keyboard.
    if (tagName === 'table' || tagName === 'pre') properties.tabIndex = 0;
  });
  for (const { code, html } of await highlightBlocks(ready)) code.children = [{ type: 'raw', value: html }];
  return toHtml(ready, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });
}
