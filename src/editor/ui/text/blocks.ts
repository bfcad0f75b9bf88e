/**
 * Between Markdown and formatted text, a block at a time. A block that nobody has touched is written back as it was.
 * One that formatted text cannot hold, such as a table or HTML, is shown as its source.
 */
import MarkdownIt from 'markdown-it';
import {
  defaultMarkdownParser,
  defaultMarkdownSerializer,
  MarkdownParser,
  MarkdownSerializer,
  schema as plain,
} from 'prosemirror-markdown';
import { Schema, type Node } from 'prosemirror-model';

export const schema = new Schema({
  marks: plain.spec.marks,
  nodes: plain.spec.nodes.addToEnd('source', {
    content: 'text*',
    group: 'block',
    marks: '',
    code: true,
    defining: true,
    toDOM: () => ['pre', { class: 'source' }, 0],
  }),
});

const tokenizer = MarkdownIt('default', { html: true });
// Links name folders, and are written back as they are.
tokenizer.normalizeLink = (address) => address;
const parser = new MarkdownParser(schema, tokenizer, defaultMarkdownParser.tokens);

const { nodes, marks } = defaultMarkdownSerializer;
const spaced = (address: string): string => (/[\s()]/.test(address) ? `<${address}>` : address);
const titled = (title?: string): string => (title ? ` "${title.replace(/["\\]/g, '\\$&')}"` : '');
const serializer = new MarkdownSerializer(
  {
    ...nodes,
    source(state, node) {
      state.text(node.textContent, false);
      state.closeBlock(node);
    },
    bullet_list: (state, node) => state.renderList(node, '  ', () => '- '),
    image: (state, { attrs }) =>
      state.write(`![${state.esc(attrs.alt ?? '')}](${spaced(attrs.src)}${titled(attrs.title)})`),
  },
  {
    ...marks,
    link: { ...marks.link!, open: '[', close: (_state, { attrs }) => `](${spaced(attrs.href)}${titled(attrs.title)})` },
  },
  // What is typed stays text, and does not become HTML.
  { escapeExtraCharacters: /<|&(?=#?\w+;)/g },
);

/** Footnotes, links by reference and task boxes would be taken for plain text, and come back escaped. */
const BEYOND_FORMATTED_TEXT = /\[\^|\]\[|^\s*\[[^\]]+\]:|^\s*[-*+] \[[ x]\]/im;

function nodeFor(source: string, references: string[]): Node {
  try {
    const { firstChild, childCount } = parser.parse(source);
    const usesReference = references.some((name) => source.toUpperCase().includes(`[${name}]`));
    if (childCount === 1 && !usesReference && !BEYOND_FORMATTED_TEXT.test(source)) return firstChild!;
  } catch {
    // The parser knows only what the schema holds.
  }
  return schema.node('source', null, schema.text(source));
}

interface Block {
  node: Node;
  source: string;
  /** The blank lines before it. */
  gap: string;
}

function blocksOf(markdown: string): Block[] {
  const lines = markdown.split('\n');
  const found: { references?: object } = {};
  const spans = tokenizer.parse(markdown, found).flatMap(({ level, map }) => (level === 0 && map ? [map] : []));
  // What lies between two blocks, such as a link's definition, is a block too.
  const starts = [...new Set([0, ...spans.flat(), lines.length])].sort((a, b) => a - b);
  let gap = '';
  return starts.slice(1).flatMap((end, index) => {
    const text = `${lines.slice(starts[index], end).join('\n')}\n`;
    const [, before = '', source = '', after = ''] = /^((?:[ \t]*\n)*)(.*?)(\s*)$/s.exec(text)!;
    const own = gap + before;
    gap = source ? after : own + after;
    return source ? { node: nodeFor(source, Object.keys(found.references ?? {})), source, gap: own } : [];
  });
}

export function openText(markdown: string): { doc: Node; write(doc: Node): string } {
  const blocks = blocksOf(markdown);
  function write(doc: Node): string {
    let [text, last] = ['', -1];
    for (const node of doc.children) {
      const next = blocks.findIndex((block, index) => index > last && block.node.eq(node));
      const index = next >= 0 ? next : blocks.findIndex((block) => block.node.eq(node));
      const source =
        blocks[index]?.source ?? serializer.serialize(schema.node('doc', null, node), { tightLists: true });
      const followsAsBefore = index > 0 && index === last + 1 && text.endsWith(blocks[last]!.source);
      if (source.trim()) text += (text && (followsAsBefore ? blocks[index]!.gap : '\n\n')) + source;
      last = index >= 0 ? index : last;
    }
    return text;
  }
  const nodes = blocks.length > 0 ? blocks.map(({ node }) => node) : [schema.node('paragraph')];
  return { doc: schema.node('doc', null, nodes), write };
}
