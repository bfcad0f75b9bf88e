/** The forms of one language: the project inquiry, and the further ones. */
import { interpolate, escapeMarkdown } from '../format.ts';
import type { FormDefinition } from '../schemas/form.ts';
import { inLanguage } from '../schemas/values.ts';
import type { Section } from '../sections.ts';
import type { Config, Dictionary, Form, Locale } from '../types.ts';
import { furtherQuestionnaireOf } from './questionnaire.ts';

/** The ids of the further forms among these sections. */
export const formsIn = (sections: Section[] = []): string[] =>
  sections.flatMap((section) => (section.type === 'form' && 'form' in section ? String(section.form) : []));

export function formsOf(
  definitions: FormDefinition[],
  { language, text, pages, contact, questionnaire }: Omit<Locale, 'forms'>,
  { legal }: Config,
): Locale['forms'] {
  const inquiry: Form = {
    questionnaire,
    description: 'A project inquiry, with services, scope and an estimate',
    sendLabel: text.form.send,
    retentionMonths: legal.retentionMonths,
    pages: [contact],
    thanks: pages.get('thanks')!,
  };
  const further = definitions.map((definition): Form => {
    const { id, title, description, button, recipients, retentionMonths } = definition;
    return {
      questionnaire: furtherQuestionnaireOf(definition, questionnaire, text),
      description: description ?? (inLanguage(title, 'en') || inLanguage(title, language)),
      sendLabel: inLanguage(button ?? text.furtherForm.send, language),
      recipients,
      retentionMonths: retentionMonths ?? legal.retentionMonths,
      pages: [...pages.values()].filter(({ outline }) => formsIn(outline?.sections).includes(id)),
      thanks: pages.get(`thanks/${id}`)!,
    };
  });
  return [inquiry, ...further];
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
