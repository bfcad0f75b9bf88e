/** Whatever the old site hid stays hidden, and so does what is in doubt. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { DomUtils, parseDocument } from 'htmlparser2';
import { toId } from '../site/ids.ts';
import { dayOf } from './dates.ts';
import { covers, pathIn } from './inherited.ts';
import { filesIn, isTrue, listAt, textAt, type OldSite, type Values } from './old-site.ts';

/** By a field or a folder whose meaning is plain, so that nobody needs to have a look. */
export function isDraft(values: Values, path: string): boolean {
  const expiry = dayOf(textAt(values, 'expiryDate', 'unpublishDate'));
  return (
    ['draft', 'private', 'headless'].some((key) => isTrue(textAt(values, key))) ||
    ['published', 'publish', 'permalink'].some((key) => /^(false|no|off)$/i.test(textAt(values, key) ?? '')) ||
    /^(draft|private|pending|trash)/.test(textAt(values, 'status', 'visibility') ?? '') ||
    textAt(values, 'password') !== undefined ||
    (expiry !== undefined && expiry <= new Date().toISOString()) ||
    path.split('/').some((part) => part !== '_posts' && /^_|^drafts$/.test(part))
  );
}

const OFF_THE_LISTS = ['hidden', 'unlisted', 'eleventyExcludeFromCollections'];
const BUILD_OPTIONS = ['build.render', 'build.list', '_build.render', '_build.list'];

function hidingField(values: Values): string | undefined {
  const field =
    OFF_THE_LISTS.find((key) => isTrue(textAt(values, key))) ??
    BUILD_OPTIONS.find((key) => !/^(always|true)$/i.test(textAt(values, key) ?? 'always'));
  return field && `${field}: ${textAt(values, field)}`;
}

function hiddenByJekyll(file: string, { settings, root }: OldSite): string | undefined {
  const pattern = listAt(settings, 'exclude').find((one) => covers(String(one), pathIn(root, file)));
  if (pattern) return `exclude: ${pattern}`;
  const isUndated = pathIn(root, file).includes('_posts/') && !/^\d{2,4}-\d\d?-\d\d?-/.test(basename(file));
  return isUndated ? 'Jekyll passes over a file whose name starts with no date' : undefined;
}

/** A pattern that JavaScript cannot read might match. */
function matches(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern).test(text);
  } catch {
    return true;
  }
}

function hiddenByHugo(file: string, { settings, root }: OldSite): string | undefined {
  const pattern = listAt(settings, 'ignoreFiles').find((one) => matches(String(one), `/${pathIn(root, file)}`));
  if (pattern) return `ignoreFiles: ${pattern}`;
  const mounted = pathIn(root, file).replace(/^content\//, '');
  const excluded = listAt(settings, 'module.mounts').flatMap((mount) => listAt(mount, 'excludeFiles'));
  const glob = excluded.find((one) => covers(String(one), mounted));
  if (glob) return `excludeFiles: ${glob}`;
  if (listAt(settings, 'disableKinds').includes('page')) return 'disableKinds: page';

  // In a folder with an `index.md`, and below it, every other file is a part of that page.
  const start = basename(file).startsWith('index.') ? dirname(dirname(file)) : dirname(file);
  for (let folder = start; pathIn(root, folder).includes('/'); folder = dirname(folder)) {
    if (filesIn(folder, 'index.{md,*.md}').length > 0) return `it is a part of ${pathIn(root, folder)}/index.md`;
  }
  return undefined;
}

function hiddenByEleventy(file: string, { root }: OldSite): string | undefined {
  const list = join(root, '.eleventyignore');
  const patterns = existsSync(list) ? readFileSync(list, 'utf8').match(/^[^#\s].*\S/gm) : [];
  const pattern = patterns?.find((one) => covers(one, pathIn(root, file)));
  return pattern && `.eleventyignore: ${pattern}`;
}

const BY_SETTINGS = { jekyll: hiddenByJekyll, hugo: hiddenByHugo, eleventy: hiddenByEleventy, astro: () => undefined };

/** The field or setting that kept a post out of the old site, or off its lists. */
export const whatHid = (file: string, values: Values, site: OldSite): string | undefined =>
  hidingField(values) ?? (site.generator && BY_SETTINGS[site.generator](file, site));

/**
 * WordPress's converter writes a private or password-protected post like any other. Their ids come from the export,
 * if that lies in the posts' folder or the one above.
 */
export function privateInWordPress({ folders }: OldSite): Set<string> {
  const items = folders
    .flatMap((folder) => filesIn(folder, '{,../}*.xml'))
    .flatMap((file) =>
      DomUtils.getElementsByTagName('item', parseDocument(readFileSync(file, 'utf8'), { xmlMode: true })),
    );
  return new Set(
    items.flatMap((item) => {
      const field = (name: string): string =>
        DomUtils.textContent(DomUtils.getElementsByTagName(`wp:${name}`, item)).trim();
      const isPrivate = field('post_password') !== '' || ['private', 'pending'].includes(field('status'));
      // The converter names a post without a slug by its number.
      const name = unescape(field('post_name')) || `id-${field('post_id')}`;
      return field('post_type') === 'post' && isPrivate ? toId(name) : [];
    }),
  );
}
