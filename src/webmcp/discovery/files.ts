/** Writes llms.txt and the catalogs from the built pages. A site that makes its own keeps them. */
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { aiCatalog, ardCatalog, type Resource } from './catalogs.ts';
import { writeLlmsTxt } from './llms.ts';
import { builtPages, type BuiltPage } from './pages.ts';
import { skillPath, skillsIndex, writeSkill, type Skill } from './skill.ts';

const [LLMS, ARD] = ['llms.txt', '.well-known/ard.json'];
const SKILL_NAME = 'site-tools';

const json = (data: object): string => `${JSON.stringify(data, null, 2)}\n`;

function skillFor(pages: BuiltPage[], site: string, root: URL): Skill | undefined {
  const offers = pages.flatMap(({ tools, url }) => tools.map((tool) => ({ ...tool, url })));
  const byName = Map.groupBy(offers, ({ name }) => name);
  if (byName.size === 0) return undefined;
  const lines = [...byName].map(([name, [first, ...others]]) => {
    const where = others.length + 1 === pages.length ? 'on every page' : `on ${first?.url}`;
    return `- \`${name}\` (${where}): ${first?.description}`;
  });
  return {
    name: SKILL_NAME,
    title: `Use the tools of ${site}`,
    description: `Uses the WebMCP tools of ${site}. Use when someone wants to look something up or get something done there.`,
    url: root.href + skillPath(SKILL_NAME),
    body: `Open ${root.href} in a browser with WebMCP, and list the page's tools.\n\n${lines.join('\n')}`,
    toolNames: [...byName.keys()],
    queries: [`use the tools of ${site}`, `what can an agent do on ${root.hostname}`],
  };
}

function catalogFiles(pages: BuiltPage[], site: string, root: URL, skill?: Skill): Record<string, string> {
  const files: Record<string, string> = {};
  // A catalog names what a site offers, and llms.txt has every page.
  const mainPages = pages.filter(({ path }) => !/\/./.test(path));
  const resources = mainPages.map(({ path, url, title, description }): Resource => {
    const name = encodeURIComponent(path.replace(/\/$/, '')).replace(/[^\w.-]/g, '_') || 'index';
    const file = `.well-known/pages/${name}.jsonld`;
    files[file] = json({ '@context': 'https://schema.org', '@type': 'WebPage', name: title, description, url });
    const queries = [title, description && description !== title ? description : `${title} at ${root.hostname}`];
    return { name, kind: 'page', title, description, url: root.href + file, queries, metadata: { page: url } };
  });
  const catalog = { origin: root.origin, title: site, resources, skill };
  return {
    ...files,
    [ARD]: json(ardCatalog(catalog)),
    '.well-known/ai-catalog.json': json(aiCatalog(catalog)),
    ...(skill && {
      [skillPath(SKILL_NAME)]: writeSkill(skill),
      '.well-known/agent-skills/index.json': json(skillsIndex(skill)),
    }),
  };
}

export async function writeDiscoveryFiles(folder: string, root: URL): Promise<void> {
  const has = (file: string): boolean => existsSync(join(folder, file));
  if (has(LLMS) && has(ARD)) return;
  const pages = await builtPages(folder, root);
  const { title = root.hostname, description = title } = pages[0] ?? {};
  const skill = skillFor(pages, title, root);
  const tools = skill ? ` In a browser with WebMCP, they offer tools: ${skill.toolNames.join(', ')}.` : '';
  const files = {
    [LLMS]: writeLlmsTxt({
      title,
      summary: description,
      paragraphs: [`These are the pages of ${root.href}.${tools}`],
      links: pages.map((page) => ({ section: 'Pages', title: page.title, url: page.url, note: page.description })),
    }),
    ...(!has(ARD) && catalogFiles(pages, title, root, skill)),
  };
  for (const [file, text] of Object.entries(files).filter(([name]) => !has(name))) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), text);
  }
}
