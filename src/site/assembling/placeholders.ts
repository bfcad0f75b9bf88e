/** Fills `{{ name }}` and its kin in `content/pages/`, so that legal pages follow `site.yaml`. */
import type { ContentFolder } from '../reading/content-folder.ts';
import { escapeMarkdown, interpolate } from '../format.ts';
import { suggest } from '../problems.ts';
import { inLanguage } from '../schemas/values.ts';
import type { Embed } from '../sections.ts';
import type { MarkdownFile, Translation } from '../reading/entries.ts';
import type { Config, ContactDetails, Dictionary } from '../types.ts';
import { privacyTextOf } from './forms.ts';
import type { Sources } from './sources.ts';

const WORDS = ['name', 'legalName', 'email', 'phone', 'address', 'host', 'retentionMonths'] as const;
const BLOCKS = ['imprint', 'delivery', 'thirdParties', 'hosting', 'forms'] as const;

export interface Placeholders {
  /** Plain text. */
  words: Record<(typeof WORDS)[number], string>;
  /** Markdown. */
  blocks: Record<(typeof BLOCKS)[number], string>;
  /** The blocks that the privacy notice cannot do without. */
  mustBeNamed: (typeof BLOCKS)[number][];
}

function thirdParties({ analytics, otherOrigins, url }: Config, embeds: Embed[], { legal }: Dictionary): string[] {
  const providers = [...new Set(embeds.map(({ provider }) => provider))];
  const hosts = [
    ...new Set(Object.values(otherOrigins).flatMap((list) => list.map((address) => new URL(address).host))),
  ];
  return [
    analytics &&
      interpolate(legal.analytics, {
        provider: escapeMarkdown(analytics.provider ?? new URL(analytics.script.src ?? '', url).host),
      }),
    providers.length > 0 && interpolate(legal.embeds, { providers: escapeMarkdown(providers.join(', ')) }),
    hosts.length > 0 && interpolate(legal.otherOrigins, { providers: escapeMarkdown(hosts.join(', ')) }),
  ].flatMap((paragraph) => paragraph || []);
}

export function placeholdersOf(
  { config, embeds, questions, forms, shownForms }: Sources,
  details: ContactDetails,
  text: Dictionary,
  language: string,
): Placeholders {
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

  const outside = thirdParties(config, embeds, text);
  const safeguard = legal.safeguard && escapeMarkdown(inLanguage(legal.safeguard, language));
  const isFormService = !['receiver', 'email'].includes(config.delivery.type);
  const isOnCloudflare = config.delivery.type === 'receiver' && config.delivery.host === 'cloudflare';
  const receiverText = isOnCloudflare ? text.receiver.privacyOnCloudflare : text.legal.delivery[config.delivery.type];
  const transfer = interpolate(text.legal.transfer, { safeguard: safeguard ?? text.legal.clauses });
  const shown = forms.filter(({ id }) => shownForms.includes(id));
  const takesFiles = [questions, ...shown].some(({ fields }) =>
    Object.values(fields).some(({ type }) => type === 'files'),
  );
  const onForms = [
    ...(takesFiles ? [text.legal.files] : []),
    ...shown.map((form) => privacyTextOf(form, config, text, language)),
  ];

  return {
    mustBeNamed: [
      ...(outside.length > 0 ? ['thirdParties' as const] : []),
      ...(onForms.length > 0 ? ['forms' as const] : []),
    ],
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
      delivery: [receiverText, ...(isFormService ? [text.legal.processor, transfer] : [])].join(' '),
      hosting: [text.legal.processor, ...(safeguard ? [transfer] : [])].join(' '),
      thirdParties: outside.join('\n\n') || text.legal.noThirdParties,
      forms: onForms.join('\n\n'),
    },
  };
}

export function checkPlaceholders(content: ContentFolder, { file, frontMatter = {}, markdown }: MarkdownFile): void {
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
  { frontMatter, markdown: written, ...text }: Translation<'pages'>,
  { words, blocks, mustBeNamed }: Placeholders,
  id: string,
): Translation<'pages'> {
  // What the privacy notice lacks of them goes at its end.
  const lacking = id === 'privacy' ? mustBeNamed.filter((name) => !new RegExp(`{{ *${name} *}}`).test(written)) : [];
  const markdown = [written, ...lacking.map((name) => `{{ ${name} }}`)].join('\n\n');
  const fill = (text: string, values: [string, string][]): string =>
    replacePlaceholders(text, (name) => new Map(values).get(name));
  const escapedWords = Object.entries(words).map(([name, word]): [string, string] => [name, escapeMarkdown(word)]);

  return {
    ...text,
    frontMatter: mapStrings(frontMatter, (text) => fill(text, Object.entries(words))),
    markdown: fill(markdown, [...escapedWords, ...Object.entries(blocks)]),
  };
}

/** Code in backticks stays as it is. */
function replacePlaceholders(text: string, valueOf: (name: string, whole: string) => string | undefined): string {
  return text.replace(
    /(`+)[^]*?\1|\{\{([\w ]*)\}\}/g,
    (whole: string, _ticks: string, name: string | undefined) =>
      (name ? valueOf(name.trim(), whole) : undefined) ?? whole,
  );
}

function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value, (_key, field) => (typeof field === 'string' ? change(field) : field)));
}
