/** A page as clean Markdown, with the facts from its YAML. */
import { picturePath } from '../pictures/responsive.ts';
import { absolute, casesFor, hasPrices, servicesById } from '../site/addresses.ts';
import {
  baseFiguresLine,
  escapeMarkdown as literal,
  figuresLine,
  formatFigures,
  isPriced,
  priceLabel,
} from '../site/format.ts';
import { rewriteBody } from '../site/markdown.ts';
import type { Edition, Page, Site } from '../site/types.ts';
import { linkGuide } from './link-guide.ts';
import { allTools } from './tool-data.ts';

type Block = string | false | undefined;

const bullets = (lines: Block[]): string =>
  lines
    .filter(Boolean)
    .map((line) => `- ${line}`)
    .join('\n');
const section = (title: string, body: string): Block => body && `## ${literal(title)}\n\n${body}`;

export function markdownTwin(site: Site, edition: Edition, page: Page): string {
  const { headings } = edition.text;
  const { facts, ending } = particularsOf(site, edition, page);
  const steps = page.steps.map(({ title, text }, index) => `${index + 1}. **${literal(title)}**: ${literal(text)}`);
  const questions = page.questions.map(({ question, answer }) => `### ${literal(question)}\n\n${literal(answer)}`);
  const blocks = [
    `# ${literal(page.title)}`,
    `> ${literal(page.summary)}`,
    bullets([`URL: ${absolute(site, page.path)}`, ...facts]),
    rewriteBody(page.body, absolute(site, page.path), (picture) => picturePath(site, picture)),
    section(page.kind === 'service' ? headings.included : headings.highlights, bullets(page.highlights.map(literal))),
    section(headings.steps, steps.join('\n')),
    section(headings.questions, questions.join('\n\n')),
    ...ending,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** What only this kind of page has: facts for the top, and blocks for the end. */
function particularsOf(site: Site, edition: Edition, page: Page): { facts: Block[]; ending: Block[] } {
  const { text, offer, details } = edition;
  const fact = (label: string, value?: string): Block => value && `${literal(label)}: ${literal(value)}`;
  const withFigures = (line: string, figures: string): string => (figures ? `${line} (${figures})` : line);
  const links = (pages: Page[]): string =>
    bullets(
      pages.map((one) => {
        const line = `[${literal(one.title)}](${absolute(site, one.path)}): ${literal(one.summary)}`;
        return one.kind === 'service' ? withFigures(line, baseFiguresLine(one, offer, text.service)) : line;
      }),
    );

  switch (page.kind) {
    case 'service': {
      const figures = formatFigures(page, offer);
      const features = page.features.map((feature) =>
        withFigures(
          `**${literal(feature.name)}** (\`${feature.id}\`)${feature.summary ? `: ${literal(feature.summary)}` : ''}`,
          figuresLine(feature, offer),
        ),
      );
      return {
        facts: [
          fact(priceLabel(page, text.service), figures.price),
          ...(['monthly', 'weeks'] as const).map((key) => fact(text.service[key], figures[key])),
          isPriced(page) && literal(text.service.priceNote),
          `${literal(text.service.ask)}: ${absolute(site, edition.contact.path)}#primaryService=${page.id}`,
        ],
        ending: [
          section(text.headings.features, bullets(features)),
          section(text.sections.cases.title, links(casesFor(edition, page))),
          section(text.headings.related, links(servicesById(edition, page.related))),
        ],
      };
    }
    case 'case':
      return {
        facts: [page.example && literal(text.cases.exampleNote)],
        ending: [section(text.headings.servicesUsed, links(servicesById(edition, page.services)))],
      };
    case 'post':
      return { facts: [page.date, fact(text.blog.tags, page.tags.map(({ label }) => label).join(', '))], ending: [] };
    case 'contact':
      return {
        facts: [
          fact(text.inquiry.fields.email, details.email),
          fact(text.inquiry.fields.phone, details.phone),
          fact(text.discovery.address, details.address),
          fact(text.discovery.hours, details.hours),
        ],
        ending: [section(text.inquiry.title, linkGuide(site, edition))],
      };
    case 'agents': {
      const tools = allTools(site, edition).map(({ name, description }) => `\`${name}\`: ${description}`);
      return {
        facts: [],
        ending: [
          section(text.agents.tools, bullets(tools)),
          section(text.agents.linkBuilder, linkGuide(site, edition)),
        ],
      };
    }
    case 'home':
    case 'services':
      return {
        facts: [],
        ending: [
          section(text.service.all, links(edition.services)),
          hasPrices(edition) && literal(text.service.priceNote),
        ],
      };
    case 'cases':
      return { facts: [], ending: [section(text.cases.all, links(edition.cases))] };
    case 'blog':
      return { facts: [], ending: [links(page.posts)] };
    default:
      return { facts: [], ending: [] };
  }
}
