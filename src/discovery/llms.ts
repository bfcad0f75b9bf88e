/** `/llms.txt` and `/llms-full.txt`. */
import { absolute, hasPrices, isListed, twinPath } from '../site/addresses.ts';
import { baseFiguresLine, say } from '../site/format.ts';
import type { Edition, Page, Site } from '../site/types.ts';
import { writeLlmsTxt, type LlmsLink } from '../webmcp/discovery/llms.ts';
import { linkGuide } from './link-guide.ts';
import { markdownTwin } from './page-text.ts';
import { skillUrl } from './skill.ts';

function sectionsOf({ text, services, cases, posts, pages }: Edition): [title: string, pages: Page[]][] {
  const all: [string, Page[]][] = [
    [text.sections.services.title, services],
    [text.discovery.pages, [...pages.values()].filter(({ key }) => key.startsWith('pages/'))],
    [text.sections.cases.title, cases],
    [text.sections.blog.title, posts],
  ];
  return all.map(([title, listed]) => [title, listed.filter(isListed)]);
}

export function llmsTxt(site: Site, edition: Edition): string {
  const noteOn = (page: Page): string => {
    const figures = page.kind === 'service' && baseFiguresLine(page, edition.offer, edition.text.service);
    const aside = figures || (page.kind === 'case' && page.example && edition.text.cases.example);
    return aside ? `${page.summary} (${aside})` : page.summary;
  };
  const file = (name: string, { root } = edition): string => absolute(site, root + name);
  const optional = (title: string, url: string, note: string): LlmsLink => ({ section: 'Optional', title, url, note });
  const { name, contact } = site.config;
  const words = { name, city: contact.address.city, responseTime: edition.details.responseTime };
  const priceNote = hasPrices(edition) ? ` ${edition.text.service.priceNote}` : '';

  return writeLlmsTxt({
    title: name,
    summary: edition.home.summary,
    paragraphs: [say(edition.text.discovery.intro, words) + priceNote, linkGuide(site, edition)],
    links: [
      ...sectionsOf(edition).flatMap(([section, pages]) =>
        pages.map((page) => ({ section, title: page.title, url: absolute(site, twinPath(page)), note: noteOn(page) })),
      ),
      optional('Skill', skillUrl(site), 'How to prepare an inquiry here, with WebMCP or a link'),
      optional(
        'Capabilities',
        file('capabilities.json'),
        'The schemas of the WebMCP tools, and the format of the link',
      ),
      optional('Full text', file('llms-full.txt'), 'All pages in one file'),
      ...site.editions
        .filter((other) => other !== edition)
        .map((other) => optional(`llms.txt (${other.language})`, file('llms.txt', other), other.home.summary)),
    ],
  });
}

export function llmsFullTxt(site: Site, edition: Edition): string {
  const twins = sectionsOf(edition).flatMap(([, pages]) => pages.map((page) => markdownTwin(site, edition, page)));
  return [`# ${site.config.name}\n\n> ${edition.home.summary}\n`, ...twins].join('\n---\n\n');
}
