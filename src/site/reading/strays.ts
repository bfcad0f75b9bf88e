/** Texts that are misnamed or misplaced would be passed over in silence, so they are reported. */
import { likelyMeant } from '../problems.ts';
import { COLLECTIONS } from '../schemas/entries.ts';
import { languageCode } from '../schemas/values.ts';
import type { ContentFolder } from './content-folder.ts';

const MARKDOWN = /\.(mdx?|markdown)(\.txt)?$/i;
const YAML = /\.ya?ml(\.txt)?$/i;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

const isLanguage = (code: string): boolean => languageCode.safeParse(code).success && !!LANGUAGE_NAMES.of(code);

const holdsTexts = (content: ContentFolder, folder: string): boolean =>
  content.list(folder).some((name) => MARKDOWN.test(name));

/** Reports an unknown folder only if its subfolders hold Markdown: a folder of pictures is fine. */
export function reportStrayFolders(content: ContentFolder): void {
  const collections = Object.keys(COLLECTIONS);
  for (const folder of content.list('').filter((name) => !collections.includes(name))) {
    if (!content.list(folder).some((name) => holdsTexts(content, `${folder}/${name}`))) continue;
    const meant = likelyMeant(folder, collections) ?? `one of: ${collections.join(', ')}`;
    content.report(folder, undefined, `would not be read. Move it out of content/, or rename it to ${meant}`);
  }
}

/** Files of languages that are switched off may stay. */
export function reportStrayFiles(content: ContentFolder, folder: string, factsFile: string, languages: string[]): void {
  const names = content.list(folder);
  const markdownFiles = languages.map((language) => `${language}.md`).join(' or ');
  for (const name of names) {
    const path = `${folder}/${name}`;
    const code = name.replace(/\.md$/, '');
    if (MARKDOWN.test(name) && !languages.includes(code) && !isLanguage(code)) {
      content.report(path, undefined, `is not named after a language. Rename it to ${markdownFiles}`);
    } else if (YAML.test(name) && name !== factsFile) {
      content.report(path, undefined, `would not be read. Rename it to ${factsFile}`);
    } else if (holdsTexts(content, path)) {
      content.report(path, undefined, 'would not be read, as folders do not nest. Move it up one level');
    }
  }
  if (!holdsTexts(content, folder) && !names.some((name) => holdsTexts(content, `${folder}/${name}`))) {
    content.report(folder, undefined, `has no text. Add ${markdownFiles}, or delete the folder`);
  }
}
