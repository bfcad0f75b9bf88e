/** A text's tree as HTML for people, as Markdown that stands on its own for crawlers, and as plain words. */
import type { Element, ElementContent, Nodes, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { toMdast } from 'hast-util-to-mdast';
import { toText } from 'hast-util-to-text';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { visit } from 'unist-util-visit';
import type { Body, Picture } from '../types.ts';
import { highlight } from './highlight.ts';

export const element = (
  tagName: string,
  properties: Element['properties'],
  ...children: ElementContent[]
): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

export const textOf = (node: Nodes): string => toText(node).trim();

/** A copy of the tree, in which each element has been through `change`. */
function changed(tree: Root, change: (node: Element) => void): Root {
  const copy = structuredClone(tree);
  visit(copy, 'element', (node) => void change(node));
  return copy;
}

/** The main headings, for a table of contents. */
export const headingsOf = ({ tree }: Body): { id: string; text: string }[] =>
  tree.children.flatMap((node) =>
    node.type === 'element' && node.tagName === 'h2' ? { id: String(node.properties.id), text: textOf(node) } : [],
  );

export function renderBody(
  { tree, pictures }: Body,
  attributesOf: (picture: Picture) => Element['properties'],
): string {
  const ready = changed(tree, (node) => {
    const { tagName, properties, children } = node;
    const picture = tagName === 'img' && pictures[String(properties.src)];
    if (picture) Object.assign(properties, attributesOf(picture), { loading: 'lazy' });
    // What can scroll must be reachable by keyboard.
    if (tagName === 'table' || tagName === 'pre') properties.tabIndex = 0;
    const [code] = children;
    const language =
      tagName === 'pre' && code?.type === 'element' && /language-(\S+)/.exec(String(code.properties.className));
    if (language) code.children = [{ type: 'raw', value: highlight(toText(node), language[1] ?? '') }];
  });
  return toHtml(ready, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });
}

/** With full addresses. */
export function bodyAsMarkdown(
  { tree, pictures }: Body,
  pageUrl: string,
  pathOf: (picture: Picture) => string,
): string {
  const full = (address: unknown): string => URL.parse(String(address), pageUrl)?.href ?? String(address);
  const ready = changed(tree, (node) => {
    const { tagName, properties } = node;
    const picture = pictures[String(properties.src)];
    if (tagName === 'img') properties.src = full(picture ? pathOf(picture) : properties.src);
    if (tagName !== 'a') return;
    // In plain Markdown, a note's number and a numbered list say all that is needed.
    const isNote = 'dataFootnoteRef' in properties;
    if (isNote) node.children = [{ type: 'text', value: ` (${textOf(node)})` }];
    if ('dataFootnoteBackref' in properties) node.children = [];
    if (isNote || node.children.length === 0 || !properties.href) node.tagName = 'span';
    else properties.href = full(properties.href);
  });
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return toMarkdown(toMdast(ready), { extensions, bullet: '-', resourceLink: true }).trim();
}
