/** The fields that a post gets from the old site's settings and folders, rather than from its own front matter. */
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { frontMatterOf } from './front-matter.ts';
import { filesIn, listAt, readValues, textAt, valueAt, type OldSite, type Values } from './old-site.ts';

export const pathIn = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');

/** From the site's root down to the file's own. */
function foldersAbove(file: string, root: string): string[] {
  const folder = dirname(file);
  return folder.startsWith(root + sep) ? [...foldersAbove(folder, root), folder] : [root];
}

/** Whether the pattern names the path, or a folder above it. */
export function covers(pattern: string, path: string): boolean {
  const bare = pattern.replace(/^\.?\/|\/$/g, '');
  return ['', '.'].includes(bare) || [bare, `${bare}/**`].some((glob) => posix.matchesGlob(path, glob));
}

/** A longer path is more particular, and so wins. */
function jekyllDefaults(file: string, { settings, root }: OldSite): unknown[] {
  const pathOf = (entry: unknown): string => textAt(entry, 'scope.path') ?? '';
  return listAt(settings, 'defaults')
    .filter(
      (entry) => /^posts?$/.test(textAt(entry, 'scope.type') ?? 'posts') && covers(pathOf(entry), pathIn(root, file)),
    )
    .sort((a, b) => pathOf(a).length - pathOf(b).length)
    .map((entry) => valueAt(entry, 'values'));
}

function hugoCascades(file: string, { settings, root }: OldSite): unknown[] {
  const sections = foldersAbove(file, root).flatMap((folder) => filesIn(folder, '_index.*').map(frontMatterOf));
  const path = pathIn(root, file)
    .replace(/^content/, '')
    .toLowerCase();
  const applies = (entry: unknown): boolean => {
    const [kind = 'page', pattern] = ['kind', 'path'].map((key) => textAt(entry, `_target.${key}`, `target.${key}`));
    const spellings = [path, path.replace(/(\/index)?(\.\w\w)?\.\w+$/, '')];
    // Hugo's `**` also matches within a name.
    const globs = ['*', '*/**'].map((any) => pattern?.toLowerCase().replaceAll('**', any) ?? '/**');
    return (
      posix.matchesGlob('page', kind) && spellings.some((one) => globs.some((glob) => posix.matchesGlob(one, glob)))
    );
  };
  // Whether the pages of a section that is a draft are built depends on Hugo's version.
  const drafts = sections.flatMap((section) => (textAt(section, 'draft') === 'true' ? { draft: 'true' } : []));
  return [...[settings, ...sections].flatMap((values) => listAt(values, 'cascade').filter(applies)), ...drafts];
}

/** Its `permalink` is read with the addresses, unless it switches the pages off. */
function eleventyData(file: string, { root }: OldSite): unknown[] {
  return foldersAbove(file, root)
    .flatMap((folder) => ['json', '11tydata.json'].map((ending) => join(folder, `${basename(folder)}.${ending}`)))
    .filter((data) => existsSync(data))
    .map((data) => readValues(data) ?? {})
    .map(({ permalink, ...others }) => (permalink === 'false' ? { ...others, permalink } : others));
}

const SOURCES = { jekyll: jekyllDefaults, hugo: hugoCascades, eleventy: eleventyData, astro: () => [] };

export const inheritedValues = (file: string, site: OldSite): Values =>
  Object.assign({}, ...(site.generator ? SOURCES[site.generator](file, site) : []));
