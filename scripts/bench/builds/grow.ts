/** A larger site: a copy of `content/`, with posts added. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allPages } from '../../../src/site/addresses.ts';
import { loadSite } from '../../../src/site/load.ts';
import type { Site } from '../../../src/site/types.ts';
import { SETTINGS } from '../workspace.ts';

const SECTIONS = 6;
const PARAGRAPH =
  'A project goes well when its open questions are settled early. List who decides, which systems hold the data, ' +
  'and what has to work on the first day. Then try the riskiest part with **real records**, while a change of ' +
  'plan is still cheap. Keep the result where the whole team can read it, and look at it again before the launch. ' +
  'What remains is routine work, which is easy to estimate and to share out.';

/** Each has a title, and so a social picture, of its own. The dates keep the owner's posts in front. */
function addPost(folder: string, language: string, number: number): void {
  const post = join(folder, 'posts', `generated-${number}`);
  const sections = Array.from({ length: SECTIONS }, (_, index) => `## Part ${index + 1}\n\n${PARAGRAPH}`);
  const frontMatter = `title: What project number ${number} taught us\nsummary: Notes from project ${number}.\ntags: [Generated]`;
  mkdirSync(post, { recursive: true });
  writeFileSync(join(post, 'post.yaml'), `date: ${new Date(Date.UTC(2000, 0, -number)).toISOString().slice(0, 10)}\n`);
  writeFileSync(join(post, `${language}.md`), `---\n${frontMatter}\n---\n\n${sections.join('\n\n')}\n`);
}

export async function growContent(folder: string, pages: number): Promise<Site> {
  cpSync(SETTINGS.CONTENT_DIR, folder, { recursive: true });
  for (let posts = 0; ;) {
    const site = await loadSite({ ...SETTINGS, CONTENT_DIR: folder });
    const missing = pages - allPages(site).length;
    if (missing <= 0) return site;
    // Posts bring list pages with them, so the goal is approached from below.
    const goal = posts + Math.ceil(missing * 0.7);
    while (posts < goal) addPost(folder, site.locales[0].language, ++posts);
  }
}
