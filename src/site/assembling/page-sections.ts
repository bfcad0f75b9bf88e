/** The sections of a page: the owner's, or the usual order for its kind. */
import { casesFor } from '../addresses.ts';
import type { FrontMatter } from '../schemas/entries.ts';
import type { Section } from '../sections.ts';
import type { Locale, Page } from '../types.ts';

type Planned = Section & Record<string, unknown>;

export type Outline = Pick<FrontMatter, 'highlights' | 'steps' | 'questions' | 'sections'>;

const PAGES_WITHOUT_CTA = ['pages/contact', 'pages/privacy', 'pages/imprint'];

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

/**
 * Adds the page's content that the owner's `sections` leave out, so that none is lost:
 * the body at the top, below any hero, and the lists at the end, above any call to action.
 */
function withUnplacedContent(own: Planned[], usual: Planned[]): Planned[] {
  function unplaced(type: string): Planned[] {
    // A section with `items` of its own does not show the page's list.
    const isPlaced = own.some((section) => section.type === type && !section.items);
    return isPlaced ? [] : usual.filter((section) => section.type === type);
  }
  const body = unplaced('body');
  const lists = ['highlights', 'steps', 'features', 'questions'].flatMap(unplaced);
  const start = own[0]?.type === 'hero' ? 1 : 0;
  const end = own.at(-1)?.type === 'cta' ? own.length - 1 : own.length;
  return [...own.slice(0, start), ...body, ...own.slice(start, end), ...lists, ...own.slice(end)];
}

export function sectionsOf(
  page: Page,
  locale: Locale,
  outline: Outline = { highlights: [], steps: [], questions: [] },
): Section[] {
  const { sections, ...lists } = outline;
  const usual = usualSections(page, locale);
  const all = sections ? withUnplacedContent(sections, usual) : usual;
  // A form asks for action itself.
  const hasCall = all.some(({ type }) => type === 'cta' || type === 'form');
  const needsCta = !PAGES_WITHOUT_CTA.includes(page.key) && page.kind !== 'thanks' && !hasCall;
  return [...all, ...(needsCta ? [{ type: 'cta' }] : [])].flatMap((section: Planned) => {
    const items = section.items ?? lists[section.type as keyof typeof lists];
    const isEmptyList = Array.isArray(items) && items.length === 0;
    return isEmptyList ? [] : { ...section, ...(items && { items }) };
  });
}
