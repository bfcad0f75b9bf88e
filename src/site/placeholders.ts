/** Fills `{{ name }}` and its kin in `content/pages/`, so that legal pages follow `site.yaml`. */
import type { ContentFolder } from './content-folder.ts';
import { escapeMarkdown } from './format.ts';
import { suggest } from './problems.ts';
import type { Translation } from './things.ts';
import type { Config, ContactDetails, Dictionary } from './types.ts';

export interface Placeholders {
  /** Plain text. */
  words: Record<string, string>;
  /** Markdown. */
  blocks: Record<string, string>;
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

export function fillPlaceholders(
  content: ContentFolder,
  { file, frontMatter, markdown }: Translation<'pages'>,
  { words, blocks }: Placeholders,
): Translation<'pages'> {
  const fill = (text: string, values: Record<string, string>): string =>
    text.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole: string, name: string) => {
      if (!Object.hasOwn(values, name)) {
        content.report(file, whole, `is not a known placeholder. ${suggest(name, Object.keys(values))}`);
      }
      return values[name] ?? whole;
    });
  const fillStrings = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? fill(value, words) : value;
  const escapedWords = Object.entries(words).map(([name, word]) => [name, escapeMarkdown(word)] as const);

  return {
    file,
    frontMatter: JSON.parse(JSON.stringify(frontMatter, fillStrings)) as typeof frontMatter,
    markdown: fill(markdown, { ...Object.fromEntries(escapedWords), ...blocks }),
  };
}
