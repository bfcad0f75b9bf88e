/** The passages of the imprint and the privacy notice that follow from the settings, as Markdown. */
import { escapeMarkdown, interpolate } from '../format.ts';
import type { FormDefinition } from '../schemas/form.ts';
import { inLanguage } from '../schemas/values.ts';
import type { Embed } from '../sections.ts';
import type { Config, ContactDetails, Dictionary } from '../types.ts';
import type { Sources } from './sources.ts';

export function imprintText({ legal, name }: Config, details: ContactDetails, text: Dictionary): string {
  const labels = text.inquiry.fields;
  const literal = (...lines: (string | undefined)[]): string[] =>
    lines.flatMap((one) => (one ? escapeMarkdown(one) : []));
  const phone = details.phonePieces
    .map(({ text: piece, link }) => (link ? `[${escapeMarkdown(piece)}](${link})` : escapeMarkdown(piece)))
    .join('');
  const sections: [heading: string, lines: string[]][] = [
    [text.legal.provider, literal(legal.name ?? name, details.address)],
    [text.legal.representative, literal(legal.representative)],
    [
      text.layout.contact,
      [...literal(`${labels.email}: ${details.email}`), ...(phone ? [`${labels.phone}: ${phone}`] : [])],
    ],
    [text.legal.register, literal(legal.register)],
    [text.legal.vatId, literal(legal.vatId)],
    [text.legal.responsible, literal(legal.responsible)],
  ];
  const given = sections.filter(([, lines]) => lines.length > 0);
  return [text.legal.law, ...given.map(([heading, lines]) => `## ${heading}\n\n${lines.join('\\\n')}`)].join('\n\n');
}

/** What arrives with a project inquiry. A mail that visitors write themselves holds only their answers. */
export function storedText({ config, questions }: Sources, { inquiry, legal }: Dictionary, language: string): string {
  const omitted: string[] = [...questions.omit, 'consent', 'budgetAmount'];
  const labels = [
    ...Object.entries(inquiry.fields).flatMap(([name, label]) => (omitted.includes(name) ? [] : label)),
    ...Object.values(questions.fields).map(({ label }) => inLanguage(label, language)),
  ];
  const { type } = config.delivery;
  return [
    interpolate(legal.stored.answers, { fields: escapeMarkdown(labels.join('; ')) }),
    ...(type === 'email' ? [] : [legal.stored.source]),
  ].join('\n\n');
}

export function thirdParties(
  { analytics, otherOrigins, url }: Config,
  embeds: Embed[],
  { legal }: Dictionary,
): string[] {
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

/** What the privacy notice says of a further form, as Markdown. */
export function privacyTextOf(form: FormDefinition, { legal }: Config, text: Dictionary, language: string): string {
  const local = (words: FormDefinition['title']): string => escapeMarkdown(inLanguage(words, language));
  const { heading, received, purpose, deleted } = text.legal.form;
  const labels = Object.values(form.fields).map(({ label }) => local(label));
  return [
    `## ${interpolate(heading, { title: local(form.title) })}`,
    received,
    labels.map((label) => `- ${label}`).join('\n'),
    `${form.privacy ? local(form.privacy) : purpose} ${interpolate(deleted, { count: form.retentionMonths ?? legal.retentionMonths })}`,
  ].join('\n\n');
}
