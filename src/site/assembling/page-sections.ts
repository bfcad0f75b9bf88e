/** The sections of a page: the owner's, or the usual order for its kind. */
import { casesFor } from '../addresses.ts';
import type { FrontMatter } from '../schemas/entries.ts';
import type { Section } from '../sections.ts';
import type { Locale, Page } from '../types.ts';

type Planned = Section & Record<string, unknown>;

export type Outline = Pick<FrontMatter, 'highlights' | 'steps' | 'questions' | 'sections'>;

const WITHOUT_INVITATION = ['pages/contact', 'pages/privacy', 'pages/imprint', 'thanks'];

function usualSections(page: Page, locale: Locale): Planned[] {
  const { text } = locale;
  const body: Planned = { type: 'body' };
  const highlights: Planned = { type: 'highlights' };
  const steps: Planned = { type: 'steps', ground: 'dark' };
  const questions: Planned = { type: 'questions' };
  const services = (title: string, items: string[]): Planned => ({ type: 'services', title, items });
  switch (page.kind) {
    case 'home':
      return [
        { type: 'hero' },
        { type: 'services', limit: 8 },
        { ...body, ground: 'dark' },
        steps,
        highlights,
        { type: 'cases', limit: 3 },
        { type: 'posts', limit: 3 },
        questions,
      ];
    case 'service': {
      const cases = {
        type: 'cases',
        title: text.sections.cases.title,
        items: casesFor(locale, page).map(({ id }) => id),
        limit: 3,
      };
      return [
        body,
        highlights,
        { type: 'packages' },
        steps,
        { type: 'features' },
        questions,
        cases,
        services(text.headings.related, page.related),
      ];
    }
    case 'case':
      return [highlights, steps, body, questions, services(text.headings.servicesUsed, page.services)];
    case 'services':
      return [{ type: 'services', layout: 'cards' }];
    case 'cases':
      return [{ type: 'cases' }];
    default:
      return [body, highlights, steps, questions];
  }
}

/** What the page has written elsewhere is shown even where `sections` give it no place. */
function completed(own: Planned[], usual: Planned[]): Planned[] {
  const isUnplaced = ({ type }: Planned): boolean => !own.some((section) => section.type === type && !section.items);
  const [body, ...lists] = ['body', 'highlights', 'steps', 'features', 'questions'].map((type) =>
    usual.filter((section) => section.type === type && isUnplaced(section)),
  );
  const start = own[0]?.type === 'hero' ? 1 : 0;
  const end = own.at(-1)?.type === 'cta' ? own.length - 1 : own.length;
  return [...own.slice(0, start), ...(body ?? []), ...own.slice(start, end), ...lists.flat(), ...own.slice(end)];
}

export function sectionsOf(
  page: Page,
  locale: Locale,
  outline: Outline = { highlights: [], steps: [], questions: [] },
): Section[] {
  const { sections, ...lists } = outline;
  const usual = usualSections(page, locale);
  const all = sections ? completed(sections, usual) : usual;
  const invites = !WITHOUT_INVITATION.includes(page.key) && !all.some(({ type }) => type === 'cta');
  return [...all, ...(invites ? [{ type: 'cta' }] : [])].flatMap((section: Planned) => {
    const items = section.items ?? lists[section.type as keyof typeof lists];
    return Array.isArray(items) && items.length === 0 ? [] : { ...section, ...(items && { items }) };
  });
}
