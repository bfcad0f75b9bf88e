/** Changes a YAML text by source range, so that comments, order and quoting stay wherever the values do. */
import { isCollection, isMap, isPair, isScalar, isSeq, parseDocument } from 'yaml';
import type { Document, Node, Pair, YAMLMap, YAMLSeq } from 'yaml';
import { printYaml } from './print-yaml.ts';
import { isFields, isSame, textsIn, type Fields, type Value } from './values.ts';

type Collection = YAMLMap<Node, Node | null> | YAMLSeq<Node>;
type Item = Pair<Node, Node | null> | Node;

/** An item of a list or a field, as it stands in the source. */
interface Written {
  key: string | number;
  node: Node | null;
  value: Value;
  start: number;
  /** Where its value ends, and where it ends with the comment behind it. */
  valueEnd: number;
  end: number;
  /** All between the item before and this one, such as the comments above it. */
  lead: string;
}

const parse = (source: string): Document => parseDocument(source, { schema: 'failsafe', keepSourceTokens: true });

const valuesOf = (document: Document): Value =>
  JSON.parse(JSON.stringify(document.toJS() ?? {}, (_key, value) => value ?? ''));

/** Throws if the text is no YAML, or holds no fields. */
export function readFields(source: string): Fields {
  const document = parse(source);
  const values = document.errors.length === 0 ? valuesOf(document) : undefined;
  if (!isFields(values)) throw new SyntaxError(document.errors[0]?.message ?? 'The file holds no fields.');
  return values;
}

function endOf(item: Item, source: string): number {
  if (isPair(item)) return item.value?.range ? endOf(item.value, source) : item.key.range![1];
  if (isCollection(item) && !item.flow) return endOf(item.items.at(-1) as Item, source);
  return source.slice(0, item.range![1]).trimEnd().length;
}

function itemsOf(collection: Collection, values: Value, source: string): Written[] {
  const tokens = collection.srcToken?.type === 'block-seq' ? collection.srcToken.items : [];
  const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'));
  let before = 0;
  return (collection.items as Item[]).map((item, index) => {
    const [key, node] = isPair(item) ? [String(item.key), item.value] : [index, item];
    const start = dashes[index]?.offset ?? (isPair(item) ? item.key : item).range![0];
    const valueEnd = endOf(item, source);
    const end = collection.flow ? valueEnd : valueEnd + /^[^\r\n]*/.exec(source.slice(valueEnd))![0].length;
    const lead = index > 0 ? source.slice(before, start) : '';
    before = end;
    return { key, node, value: (values as Fields)[key], start, valueEnd, end, lead };
  });
}

/** For each wanted item of a list, the written one that it has come from: the same, or else the most alike. */
function originsOf(wanted: Value[], written: Written[]): (Written | undefined)[] {
  const free = new Set(written);
  const take = (found?: Written): Written | undefined => (found && free.delete(found) ? found : undefined);
  const takeSame = (value: Value, among: Written[]): Written | undefined =>
    take(among.find((one) => free.has(one) && isSame(one.value, value)));
  function takeAlike(value: Value, index: number): Written | undefined {
    const texts = new Set(textsIn(value).map(String));
    const likeness = (one: Written): number =>
      textsIn(one.value).filter((text) => texts.has(String(text))).length + (one.key === index ? 0.5 : 0);
    return take([...free].filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0]);
  }
  return wanted
    .map((value, index) => takeSame(value, written.slice(index, index + 1)))
    .map((found, index) => found ?? takeSame(wanted[index], written))
    .map((found, index) => found ?? takeAlike(wanted[index], index));
}

const canHold = (node: Node | null, value: Value): node is Collection =>
  ((isMap(node) && isFields(value)) || (isSeq(node) && Array.isArray(value))) &&
  node.items.length > 0 &&
  Object.keys(value).length > 0;

/** Returns the text of the collection's items, and where that goes. */
function patchItems(collection: Collection, old: Value, wanted: Value, source: string): [number, number, string] {
  const written = itemsOf(collection, old, source);
  const { start } = written[0]!;
  const isInline = Boolean(collection.flow);
  const column = start - Math.max(source.lastIndexOf('\n', start) + 1, source.startsWith('\uFEFF') ? 1 : 0);
  const lineBreak = (source.includes('\r\n') ? '\r\n' : '\n') + ' '.repeat(column);

  function printItem(key: string | number, value: Value, from?: Written): string {
    const quotes = isScalar(from?.node) && typeof value === 'string' ? from.node.type : undefined;
    const text = printYaml(typeof key === 'number' ? [value] : { [key]: value }, { isInline, quotes });
    if (isInline) return text.slice(1, -1).trim();
    // A blank line gets no indent.
    return text.replace(/\n(?=(.?))/g, (_break, next: string) => (next ? lineBreak : lineBreak.replace(/ +$/, '')));
  }

  function patchItem(from: Written, value: Value): string {
    if (isSame(from.value, value)) return source.slice(from.start, from.end);
    if (canHold(from.node, value)) {
      const [innerStart, innerEnd, text] = patchItems(from.node, from.value, value, source);
      return source.slice(from.start, innerStart) + text + source.slice(innerEnd, Math.max(innerEnd, from.end));
    }
    // The comment behind it stays on the first line.
    const comment = source.slice(from.valueEnd, from.end);
    return printItem(from.key, value, from).replace(/(?=\r?\n)|$/, () => comment);
  }

  const entries: [string | number, Value][] = Array.isArray(wanted) ? [...wanted.entries()] : Object.entries(wanted!);
  const origins = Array.isArray(wanted)
    ? originsOf(wanted, written)
    : entries.map(([key]) => written.find((one) => one.key === key));
  const texts = entries.map(([key, value], index) => {
    const from = origins[index];
    const lead = from?.lead || (isInline ? ', ' : lineBreak);
    return lead + (from ? patchItem(from, value) : printItem(key, value));
  });
  // The comments above what has gone stay where they were.
  for (const gone of written
    .filter((one) => !isInline && !origins.includes(one) && one.lead.includes('#'))
    .toReversed()) {
    const before = origins.findLastIndex((one) => one && one.start < gone.start);
    texts.splice(before + 1, 0, gone.lead.trimEnd());
  }
  return [start, written.at(-1)!.end, texts.join('').replace(/^[\s,]+/, '')];
}

function patchOnce(source: string, wanted: Fields): string {
  const document = parse(source);
  const root = document.contents;
  if (canHold(root, wanted)) {
    const [start, end, text] = patchItems(root, valuesOf(document), wanted, source);
    return source.slice(0, start) + text + source.slice(end);
  }
  const comments = source.match(/^\uFEFF? *#.*\r?\n/gm) ?? [];
  const fields = Object.keys(wanted).length > 0 ? `${printYaml(wanted)}\n` : '';
  return comments.join('') + (source.includes('\r\n') ? fields.replaceAll('\n', '\r\n') : fields);
}

function holds(source: string, wanted: Fields): boolean {
  const document = parse(source);
  try {
    return document.errors.length === 0 && isSame(valuesOf(document), wanted);
  } catch {
    // An alias has lost its anchor.
    return false;
  }
}

export function patchYaml(source: string, wanted: Fields): string {
  if (holds(source, wanted)) return source;
  const patched = patchOnce(source, wanted);
  if (holds(patched, wanted)) return patched;
  // A change to a value that others repeat, through an anchor, changes those too. The values matter more than the style.
  return `${printYaml(wanted)}\n`;
}
