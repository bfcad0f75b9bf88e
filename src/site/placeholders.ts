/** Fills `{{ name }}` and its kin in `content/pages/`, so that legal pages follow `site.yaml`. */
import type { ContentFolder } from './content-folder.ts';
import { escapeMarkdown } from './format.ts';
import { suggest } from './problems.ts';
import type { Text, Translation } from './things.ts';
import type { Config, ContactDetails, Dictionary } from './types.ts';

const WORDS = ['name', 'legalName', 'email', 'phone', 'address', 'host', 'retentionMonths'] as const;
const BLOCKS = ['imprint', 'delivery'] as const;

export interface Placeholders {
  /** Plain text. */
  words: Record<(typeof WORDS)[number], string>;
  /** Markdown. */
  blocks: Record<(typeof BLOCKS)[number], string>;
}

export function placeholdersOf(config: Config, details: ContactDetails, text: Dictionary): Placeholders {
  const { legal } = config;
  const legalName = legal.name ?? config.name;
  const labels = text.inquiry.fields;
  const imprint: [heading: string, ...lines: (string | undefined)[]][] = [
    [text.legal.provider, legalName, details.address],
    [text.legal.representative, legal.representative],
    [text.layout.contact, `${labels.email}: ${details.email}`, details.phone && `${labels.phone}: ${details.phone}`],
    [text.legal.register, legal.register],
    [text.legal.vatId, legal.vatId],
    [text.legal.responsible, legal.responsible],
  ];
  const sections = imprint.flatMap(([heading, ...lines]) => {
    const given = lines.flatMap((line) => (line ? escapeMarkdown(line) : []));
    return given.length > 0 ? `## ${heading}\n\n${given.join('\\\n')}` : [];
  });

  return {
    words: {
      name: config.name,
      legalName,
      email: details.email,
      phone: details.phone ?? '–',
      address: details.address,
      host: legal.host ?? text.legal.unnamedHost,
      retentionMonths: String(legal.retentionMonths),
    },
    blocks: {
      imprint: [text.legal.law, ...sections].join('\n\n'),
      delivery: text.legal.delivery[config.delivery.type],
    },
  };
}

export function checkPlaceholders(content: ContentFolder, { file, frontMatter = {}, markdown }: Text): void {
  const check = (text: string, known: readonly string[]): string =>
    replacePlaceholders(text, (name, whole) => {
      if (known.includes(name)) return whole;
      const isBlock = BLOCKS.some((block) => block === name);
      const message = isBlock ? 'is too long for the front matter. Move it below' : undefined;
      return content.report(file, whole, message ?? `is not a known placeholder. ${suggest(name, [...known])}`);
    });
  mapStrings(frontMatter, (text) => check(text, WORDS));
  check(markdown, [...WORDS, ...BLOCKS]);
}

export function fillPlaceholders(
  { file, frontMatter, markdown }: Translation<'pages'>,
  { words, blocks }: Placeholders,
): Translation<'pages'> {
  const fill = (text: string, values: [string, string][]): string =>
    replacePlaceholders(text, (name) => new Map(values).get(name));
  const escapedWords = Object.entries(words).map(([name, word]): [string, string] => [name, escapeMarkdown(word)]);

  return {
    file,
    frontMatter: mapStrings(frontMatter, (text) => fill(text, Object.entries(words))),
    markdown: fill(markdown, [...escapedWords, ...Object.entries(blocks)]),
  };
}

/** Code in backticks stays as it is. */
function replacePlaceholders(text: string, valueOf: (name: string, whole: string) => string | undefined): string {
  return text.replace(
    /(`+)[^]*?\1|\{\{([^{}\n]*)\}\}/g,
    (whole: string, _ticks: string, name: string | undefined) => (name && valueOf(name.trim(), whole)) || whole,
  );
}

function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value, (_key, field) => (typeof field === 'string' ? change(field) : field)));
}
