/** Replaces Liquid, Nunjucks, shortcodes and MDX by what they stand for, where that can be known, and notes the rest. */
import { escapeUTF8 } from 'entities';
import { visit } from 'unist-util-visit';
import { toId } from '../site/ids.ts';
import { edited, spanOf, treeOf, type Edit, type Notes, type Span } from './notes.ts';
import { textAt, type Values } from './old-site.ts';

export interface Template {
  values: Values;
  notes: Notes;
  /** Whether `{{ … }}` ran. In Hugo and Astro it is text. */
  hasLiquid: boolean;
  isMdx: boolean;
  /** The address of the post with this file name. */
  refer(name: string): string | undefined;
}

const PICTURE = /\.(avif|gif|jpe?g|png|svg|webp)(\?.*)?$/i;
const ADDRESS_FILTER = /^(url|relative_url|absolute_url|htmlBaseUrl|safe|escape|prepend:\s*site\.\w+)$/;
const VIDEO_PAGES: Record<string, string> = {
  youtube: 'https://www.youtube.com/watch?v=',
  vimeo: 'https://vimeo.com/',
};
const TAG = /(?<!\\)\{\{[^]*?\}\}|\{%[^]*?%\}/g;
const RAW = /\{%-?\s*(raw|verbatim)\s*-?%\}\n?([^]*?)\{%-?\s*end\1\s*-?%\}(?:(?<=\n\{%[^%]*%\})\n)?/g;
/** Whether the old site showed what stands between these tags is not known. */
const CONDITIONAL = /\{%-?\s*(comment|if|unless|for|case|capture)\b(?:(?!\{%-?\s*\1\b)[^])*?\{%-?\s*end\1\s*-?%\}/g;
const HIGHLIGHT =
  /(?:\{%|\{\{[<%])-?\s*highlight\s+"?([\w+#-]+).*?\}\}?\n?([^]*?)\n?[ \t]*(?:\{%-?\s*end|\{\{[<%]\s*\/\s*)highlight.*?\}\}?/g;
const WORDPRESS =
  /(?:\\?\[(?:\/(?:audio|caption|embed|playlist|video)|(?:audio|video) http[^\]\n]*|[a-z][\w\\-]* [\w\\-]+=["“\d][^\]\n]*)|(?<!\])\\?\[(?:embed|gallery))\\?\](?![([:])/g;

export const linkTo = (address: string, text = address): string =>
  `<a href="${escapeUTF8(address)}">${escapeUTF8(text)}</a>`;

const inTicks = (code: string): string => (code.includes('`') ? `\`\` ${code} \`\`` : `\`${code}\``);

/** Replaces what does not start within code. */
function inProse(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  const matches = [...text.matchAll(pattern)];
  const code: Span[] = [];
  if (matches.length === 0) return text;
  visit(treeOf(text), (node) => {
    const [start, end] = spanOf(node);
    if (node.type === 'code' || node.type === 'inlineCode') code.push([start, end]);
    const inner =
      node.type === 'html' ? text.slice(start, end).matchAll(/<!--[^]*?-->|<(pre|code)\b[^]*?<\/\1>/gi) : [];
    for (const { index, 0: found } of inner) code.push([start + index, start + index + found.length]);
  });
  const prose = matches.filter(({ index }) => !code.some(([start, end]) => index >= start && index < end));
  return edited(
    text,
    prose.map((match): Edit => [match.index, match.index + match[0].length, replace(match)]),
  );
}

/** Kramdown and Eleventy take an indented line within HTML for HTML, and MDX any for text. Here it would be shown as code. */
function withoutFalseCode(text: string, isMdx: boolean): string {
  const edits: Edit[] = [];
  let depth = 0;
  for (const node of treeOf(text).children) {
    const [from, end] = spanOf(node);
    const start = text.lastIndexOf('\n', from) + 1;
    const source = text.slice(start, end);
    const isIndented = node.type === 'code' && /^( {4}| *\t)/.test(source);
    const isFalse = isIndented && (isMdx || depth > 0 || /^\s*(\{%|\{\{[<%]|<.*\{\{)/.test(source));
    if (isFalse) edits.push([start, end, source.replace(/^[ \t]+/gm, '')]);
    const tags =
      isFalse || node.type === 'html'
        ? source.matchAll(/<(\/?)(aside|blockquote|div|dl|figure|[ou]l|section|table)\b/gi)
        : [];
    for (const [, closes] of tags) depth = Math.max(0, depth + (closes ? -1 : 1));
  }
  return edited(text, edits);
}

function argumentsOf(text: string): { named: Values; listed: string[] } {
  const found = [
    ...text.matchAll(/(?:([\w-]+)\s*(?:=|:(?!\/))\s*)?(?:"((?:\\.|[^"])*)"|'([^']*)'|`([^`]*)`|([^\s,]+))/g),
  ];
  const pairs = found.map(([, key, ...forms]) => [key, (forms.find(Boolean) ?? '').replaceAll('\\"', '"')] as const);
  return {
    named: Object.fromEntries(pairs.filter(([key]) => key)),
    listed: pairs.flatMap(([key, value]) => (key ? [] : value)),
  };
}

/** Sites name their own tag for pictures as they like, but its arguments give it away. */
function pictureIn(name: string, text: string): string | undefined {
  const { named, listed } = argumentsOf(text);
  const [src, other] = [
    ...Object.entries(named).flatMap(([key, value]) => (/^(alt|link|href)$/.test(key) ? [] : String(value))),
    listed[0] ?? '',
  ].filter((one) => PICTURE.test(one));
  if (!src || other || !/im(a?g)|fig|pic|photo|include/i.test(name)) return undefined;
  const alt =
    textAt(named, 'alt') ??
    listed.slice(1).findLast((one) => / /.test(one) && !PICTURE.test(one)) ??
    (listed.length === 2 ? listed[1] : '');
  const caption = [textAt(named, 'title'), textAt(named, 'caption'), textAt(named, 'attr')].filter(Boolean).join(' – ');
  const attributes = Object.entries({ src, alt, title: caption }).filter(([, value]) => value);
  return `<img ${attributes.map(([key, value = '']) => `${key}="${escapeUTF8(value.replace(/\s+/g, ' '))}"`).join(' ')}>`;
}

function valueOf(code: string, { values, notes }: Template): string {
  const [subject = '', ...filters] = code
    .replace(/^\{\{-?|-?\}\}$/g, '')
    .split('|')
    .map((part) => part.trim());
  const literal = /^(["'“])(.*)["'”]$/s.exec(subject)?.[2];
  const value =
    literal ?? (/^site\.(base_?)?url$/i.test(subject) ? '' : textAt(values, subject.replace(/^page\./, '')));
  if (value !== undefined && filters.every((filter) => ADDRESS_FILTER.test(filter))) return value;
  return (value && /^https?:\S+$/.test(value) ? linkTo(value) : '') + notes.add('template code', code);
}

function tagOf(code: string, template: Template): string {
  const [, name = '', rest = ''] = /^\{\{?[<%]-?\s*(\S+?)(?:\s+(.*?))?\s*[-/]?[>%]\}\}?$/s.exec(code) ?? [];
  const { named, listed } = argumentsOf(rest);
  const first = textAt(named, 'id', 'path') ?? listed[0] ?? '';
  const [file = '', fragment = ''] = first.split(/(?=#)/);
  if (/^(ref|relref|post_url|link)$/.test(name)) {
    return first.startsWith('#') ? first : (template.refer(file) ?? posixRoot(file)) + fragment;
  }
  const video = Object.hasOwn(VIDEO_PAGES, name) ? linkTo(VIDEO_PAGES[name] + first) : '';
  const picture = pictureIn(name, name === 'include' ? rest.replace(/^\S+/, '') : rest);
  return picture ?? video + template.notes.add('template code', code);
}

const posixRoot = (path: string): string => `/${path.replace(/^\/|(\/_?index)?\.md$/g, '')}`;

function withoutMdx(text: string, { notes }: Template): string {
  const imports = new Map<string, string>();
  const prose = inProse(text, /^import\s+(\w+)?[^'"]*['"](.*)['"];?$|^export (?:.+\n?)+/gm, ([code, name, path]) => {
    if (name && path) imports.set(name, path);
    return path ? '' : notes.add('MDX code', code);
  });
  return inProse(
    prose,
    /<\/?([A-Z][\w.]*|img)((?:"[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\}|[^>])*)>|(?<!\\)\{(?:[^{}]|\{[^{}]*\})*\}/g,
    ([code, name = '', rest = '']) => {
      const known = rest.replace(/\{\s*(\w+)(\.src)?\s*\}/g, (whole, key: string) =>
        imports.has(key) ? `"${imports.get(key)}"` : whole,
      );
      return pictureIn(name, known) ?? notes.add('MDX code', code);
    },
  );
}

export function withoutTemplates(body: string, template: Template): string {
  const { notes, hasLiquid, isMdx } = template;
  // Template code that the author meant to show is hidden from the steps below.
  const hide = (text: string): string => text.replace(/\{(?=[{%])/g, '\uFDD2');
  let text = body
    .replace(RAW, (_raw, _name, inner: string) => hide(inner))
    .replace(/(\{\{[<%])\/\*([^]*?)\*\/([>%]\}\})/g, (_escaped, ...parts: string[]) =>
      hide(parts.slice(0, 3).join('')),
    );
  text = inProse(text, HIGHLIGHT, ([, language, code = '']) => {
    const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
    return `${fence}${language}\n${code}\n${fence}`;
  });
  // Within HTML, Markdown is read only after a blank line.
  text = inProse(
    text,
    /<\w+[^<>]*\smarkdown=["']?(1|block)[^<>]*>\n?|^<(div|figure|p)\b[^<>]*>\n(?=\s*!\[)/gm,
    ([tag]) => `${tag.trim()}\n\n`,
  );
  if (isMdx) text = inProse(text, /(?<=^[ \t]*)<\/?[A-Z].*>$/gm, ([tag]) => `\n${tag}\n`);
  text = withoutFalseCode(text, isMdx);
  for (let before; before !== text;) {
    before = text;
    text = inProse(text, CONDITIONAL, ([code]) => notes.add('template code', code));
  }
  if (isMdx) text = withoutMdx(text, template);
  text = inProse(text, TAG, ([code]) =>
    /^\{(%|\{[<%])/.test(code) ? tagOf(code, template) : hasLiquid ? valueOf(code, template) : hide(code),
  );
  text = inProse(text.replaceAll('\uFDD2', '{'), TAG, ([code]) => inTicks(code));

  text = inProse(
    text,
    /\\?\[caption\b[^\]]*\](\[?!\[.*?\]\(.*?\)(?:\]\(.*?\))?)\s*(.*?)\\?\[\/caption\\?\]/g,
    ([, picture, caption]) => `\n\n${picture}\n\n${caption}\n\n`,
  );
  text = inProse(text, WORDPRESS, ([code]) => notes.add('a shortcode', code.replaceAll('\\', '')));
  text = inProse(text, /^(#+ .*?) *\{:? *#([\w-]+) *\}$/gm, ([, heading = '', id]) =>
    toId(heading) === id ? heading : `${heading} <span id="${id}"></span>`,
  );
  // Kramdown's and markdown-it's attributes name the old site's styles.
  text = inProse(
    text,
    /^[*1-].*\n\{:toc\}\n?|^\{: *(?:[.#]|\w+=|no_toc)[^}\n]*\}$\n?|\{(?:: *(?:[.#]|\w+=)| *\.[a-z])[^}\n]*\}/gm,
    () => '',
  );
  // Kramdown allows a space in an address.
  return inProse(
    text,
    /(?<=!\[[^\]]*\]\(|\]\((?=[^) ]*\/))[^\s<"()]+(?: [^\s"'()][^\s"()]*)+(?=(?: +["'].*?["'])? *\))/g,
    ([address]) => address.replaceAll(' ', '%20'),
  );
}
