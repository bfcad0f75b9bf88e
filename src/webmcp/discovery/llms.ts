/** llms.txt, in the strict form that the reference parser reads. */

export interface LlmsLink {
  section: string;
  title: string;
  url: string;
  note?: string;
}

export interface Llms {
  title: string;
  summary: string;
  /** Markdown without headings. The parser needs at least one. */
  paragraphs: string[];
  links: LlmsLink[];
}

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ').trim();

/** The parser ends a title at `]`, even an escaped one, and an address at `)`. */
function line({ title, url, note }: LlmsLink): string {
  const safeUrl = url.replaceAll('(', '%28').replaceAll(')', '%29');
  return oneLine(`- [${title.replaceAll('[', '(').replaceAll(']', ')')}](${safeUrl})${note ? `: ${note}` : ''}`);
}

export function writeLlmsTxt({ title, summary, paragraphs, links }: Llms): string {
  // A heading may stand only once.
  const sections = [...Map.groupBy(links, ({ section }) => section)].map(
    ([section, group]) => `## ${section}\n\n${group.map(line).join('\n')}`,
  );
  return `${[`# ${oneLine(title)}`, `> ${oneLine(summary)}`, ...paragraphs, ...sections].join('\n\n')}\n`;
}
