/** Reads YAML as text only, and notices where YAML would drop a part of what the owner wrote. */
import { isMap, isPair, isScalar, isSeq, LineCounter, parseDocument, visit, type ErrorCode, type Scalar } from 'yaml';
import { withoutHidden } from '../hidden.ts';
import { fieldName, type ContentProblem } from '../problems.ts';

type Mistake = Omit<ContentProblem, 'file'>;

export interface ReadYaml {
  /** Absent where the text is no YAML. */
  values?: unknown;
  mistakes: Mistake[];
}

const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'is indented with a tab. Use spaces',
  MULTIPLE_DOCS: 'starts a second document. Remove the --- line',
  BAD_DQ_ESCAPE: 'has a \\ between double quotes. Use single quotes',
};
const THOUSANDS = 'has a number with a thousands separator, at which YAML cuts it off. Write it like 8000';
const GENERAL_FIX =
  'is not valid YAML. Check the indentation and the space after each colon, and put text that holds ": " or starts with a sign in quotes';

/** What comes along with text from a web page or a chat, and would give a baffling error. */
const PASTED: [RegExp, string][] = [
  [/^ *-?\u00a0|^[ -]*[\w-]+:\u00a0/m, 'has a no-break space where YAML needs a plain one. Type the spaces anew'],
  [/^```/m, 'is the fence of a code block. Remove the ``` lines'],
];

const ALL_HIDDEN = Symbol();

export function readYaml(source: string): ReadYaml {
  const lineCounter = new LineCounter();
  const refuse = (offset: number, message: string): ReadYaml => ({
    mistakes: [{ field: `line ${lineCounter.linePos(offset).line}`, message }],
  });
  const document = parseDocument(source, { schema: 'failsafe', logLevel: 'error', lineCounter });

  for (const [pattern, message] of PASTED) {
    if (pattern.test(source)) return refuse(source.search(pattern), message);
  }
  const [error] = document.errors;
  // In `{ from: 8,000, to: 9,000 }`, YAML reads each "000" as a key, and would report a duplicate key.
  if (error && /\d,$/.test(source.slice(0, error.pos[0]))) return refuse(error.pos[0], THOUSANDS);
  if (error?.code === 'DUPLICATE_KEY') {
    const [name] = source.slice(error.pos[0]).split(':', 1);
    return refuse(
      error.pos[0],
      `repeats the field "${name}", which stands further up. Remove or rename one of the two`,
    );
  }
  if (error) return refuse(error.pos[0], FIXES[error.code] ?? GENERAL_FIX);

  const anchorsInUse = new Set<string>();
  visit(document, {
    Alias: (_key, alias) => void anchorsInUse.add(alias.source),
    Scalar(key, scalar) {
      // The failsafe schema reads `null` and `~` as text, but the owner means a blank.
      if (key === 'value' && scalar.type === 'PLAIN' && /^(null|~)$/.test(String(scalar.value))) scalar.value = '';
    },
  });

  const mistakes = findTruncatedValues(document.contents, [], (scalar) => whyTruncated(scalar, source, anchorsInUse));
  try {
    return { mistakes, values: withoutBlanks(document.toJS({ reviver: withoutHiddenText })) ?? {} };
  } catch {
    return { mistakes: [...mistakes, { message: 'has a value that starts with *. Put it in quotes' }] };
  }
}

function whyTruncated(
  { type, range, tag, anchor, value }: Scalar,
  source: string,
  anchorsInUse: Set<string>,
): string | undefined {
  if (tag && !tag.startsWith('tag:')) return 'would lose its first word, which starts with !. Put the text in quotes';
  if (anchor && !anchorsInUse.has(anchor)) {
    return 'would lose its first word, which starts with &. Put the text in quotes';
  }
  const rest = type === 'PLAIN' ? source.slice(range?.[1]) : '';
  if (/<!--(?!.*-->)/s.test(String(value)) && /^.*-->/.test(rest)) {
    return 'has a comment that YAML cuts in two, at a comma or a #. Put the text in quotes';
  }
  // In `We are # 1`, the owner means a rank, but YAML sees a comment.
  const rank = /\p{L}$/u.test(String(value)) && /^ (# \d{1,2})\b/.exec(rest)?.[1];
  if (rank) return `would be cut off at "${rank}", which starts a comment. Put the text in quotes`;
  const lost = /^[ \t]*(#\S+)/.exec(rest)?.[1];
  if (!lost) return undefined;
  return `would be cut off at "${lost}". Put the text in quotes or, for a comment, a space after the #`;
}

function findTruncatedValues(
  node: unknown,
  path: PropertyKey[],
  reasonOf: (scalar: Scalar) => string | undefined,
): Mistake[] {
  if (isScalar(node)) {
    const message = reasonOf(node);
    return message ? [{ field: fieldName(path), message }] : [];
  }
  if (isSeq(node)) return node.items.flatMap((item, index) => findTruncatedValues(item, [...path, index], reasonOf));
  if (!isMap(node)) return [];

  // In `{ name: Plan, build }`, the comma ends the name, and "build" becomes a field without a value.
  const mistakes: Mistake[] = [];
  node.items = node.items.filter(({ key, value }, index, pairs) => {
    const before = pairs.slice(0, index).findLast((pair) => pair.value !== null);
    if (!node.flow || value !== null || !isPair(before)) return true;
    const isNumber = /^\d+,\d{3}$/.test(`${before.value},${key}`);
    const message = isNumber ? THOUSANDS : `would be cut off at the comma before "${key}". Put the value in quotes`;
    mistakes.push({ field: fieldName([...path, String(before.key)]), message });
    return false;
  });
  return [
    ...mistakes,
    ...node.items.flatMap(({ key, value }) => findTruncatedValues(value, [...path, String(key)], reasonOf)),
  ];
}

/** A value that is all comment counts as left blank, and such an item of a list goes. */
function withoutHiddenText(_key: unknown, value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== ALL_HIDDEN);
  return typeof value === 'string' && value !== '' ? withoutHidden(value) || ALL_HIDDEN : value;
}

/** A field left blank counts as not given. Its key stays, so that a misspelt one is still caught. */
function withoutBlanks(value: unknown): unknown {
  if (value === '' || value === null || value === ALL_HIDDEN) return undefined;
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, withoutBlanks(field)]));
}
