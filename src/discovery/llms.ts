/** `/llms.txt` and `/llms-full.txt`, in the strict form that the reference parser reads. */
import { absolute, hasPrices, isListed, twinPath } from '../site/addresses.ts';
import { baseFiguresLine, say } from '../site/format.ts';
import type { Edition, Page, Site } from '../site/types.ts';
import { linkGuide } from './link-guide.ts';
import { markdownTwin } from './page-text.ts';
import { skillUrl } from './skill.ts';

/** The parser ends a title at `]`, even an escaped one, and an address at `)`. */
function entry(title: string, url: string, note: string): string {
  const safeUrl = url.replaceAll('(', '%28').replaceAll(')', '%29');
  return `- [${title.replaceAll('[', '(').replaceAll(']', ')')}](${safeUrl}): ${note}`;
}

function sectionsOf({ text, services, cases, posts, pages }: Edition): [title: string, pages: Page[]][] {
  const all: [string, Page[]][] = [
    [text.sections.services.title, services],
    [text.discovery.pages, [...pages.values()].filter(({ key }) => key.startsWith('pages/'))],
    [text.sections.cases.title, cases],
    [text.sections.blog.title, posts],
  ];
  return all.map(([title, listed]) => [title, listed.filter(isListed)]);
}

function introduction(site: Site, edition: Edition): string[] {
  const { name, contact } = site.config;
  const words = { name, city: contact.address.city, responseTime: edition.details.responseTime };
  const priceNote = hasPrices(edition) ? ` ${edition.text.service.priceNote}` : '';
  return [`# ${name}`, `> ${edition.home.summary}`, say(edition.text.discovery.intro, words) + priceNote];
}

export function llmsTxt(site: Site, edition: Edition): string {
  const noteOn = (page: Page): string => {
    const figures = page.kind === 'service' && baseFiguresLine(page, edition.offer, edition.text.service);
    const aside = figures || (page.kind === 'case' && page.example && edition.text.cases.example);
    return aside ? `${page.summary} (${aside})` : page.summary;
  };
  const file = (name: string, { root } = edition): string => absolute(site, root + name);
  const lines = [
    ...sectionsOf(edition).flatMap(([title, pages]) =>
      pages.map((page) => [title, entry(page.title, absolute(site, twinPath(page)), noteOn(page))]),
    ),
    ...[
      entry('Skill', skillUrl(site), 'How to prepare an inquiry here, with WebMCP or a link'),
      entry('Capabilities', file('capabilities.json'), 'The schemas of the WebMCP tools, and the format of the link'),
      entry('Full text', file('llms-full.txt'), 'All pages in one file'),
      ...site.editions
        .filter((other) => other !== edition)
        .map((other) => entry(`llms.txt (${other.language})`, file('llms.txt', other), other.home.summary)),
    ].map((line) => ['Optional', line]),
  ];
  // Grouping by title keeps two sections of one name from repeating a heading.
  const sections = [...Map.groupBy(lines, ([title]) => title)].map(
    ([title, group]) => `## ${title}\n\n${group.map(([, line]) => line).join('\n')}`,
  );
  return `${[...introduction(site, edition), linkGuide(site, edition), ...sections].join('\n\n')}\n`;
}

export function llmsFullTxt(site: Site, edition: Edition): string {
  const twins = sectionsOf(edition).flatMap(([, pages]) => pages.map((page) => markdownTwin(site, edition, page)));
  return [`${introduction(site, edition).slice(0, 2).join('\n\n')}\n`, ...twins].join('\n---\n\n');
}
