/** A changed address leaves a redirect, and a page that is deleted takes along the redirects that led to it. */
import { toId, toKey } from '../../site/ids.ts';
import { ContentFolder } from '../../site/reading/content-folder.ts';
import { readDictionary } from '../../site/reading/dictionary.ts';
import { date, flag } from '../../site/schemas/values.ts';
import { isFields, isSame, withValue, type Doc, type Fields, type Value } from '../documents/values.ts';
import { entryOf, isCollection, kindOfFile, languageOf } from '../files.ts';
import { docOf } from './content.ts';
import type { Draft } from './drafts.ts';
import { PLACES } from './places.ts';
import type { Workspace } from './workspace.ts';

const keyOf = (file: string): string => toKey(entryOf(file));

export const isHidden = (doc: Doc | undefined): boolean => flag.safeParse(doc?.fields?.draft).data === true;

/** Without the site's sub-path, as `redirects` has it. A page that is not published has none. */
function addressOf(file: string, read: (file: string) => Doc | undefined, languages: string[]): string | undefined {
  const [doc, kind, language = ''] = [read(file), kindOfFile(file), languageOf(file)];
  if (!doc || isHidden(doc) || !isCollection(kind) || !languages.includes(language)) return undefined;
  const root = language === languages[0] ? '/' : `/${language.toLowerCase()}/`;
  if (keyOf(file) === 'pages/home') return root;

  const dated = kind === 'posts' && (doc.fields?.date ?? read(`${entryOf(file)}/post.yaml`)?.fields?.date);
  if ((date.safeParse(dated).data ?? '') > new Date().toLocaleDateString('sv')) return undefined;
  const lists = readDictionary(new ContentFolder(PLACES.content), language)?.sections;
  const list = kind === 'pages' ? '' : `${lists?.[kind === 'posts' ? 'blog' : kind].slug}/`;
  return `${root}${list}${toId(String(doc.fields?.slug || entryOf(file).split('/')[1]))}/`;
}

function redirectsAfter(drafts: Draft[], workspace: Workspace, known: Fields): Fields {
  const { languages } = workspace;
  const addressNow = (file: string): string | undefined => addressOf(file, (one) => workspace.doc(one), languages);
  let redirects = Object.entries(known);
  for (const { file } of drafts.filter((draft) => languageOf(draft.file))) {
    const [old, next] = [addressOf(file, docOf, languages), addressNow(file)];
    if (old === next) continue;
    // A folder's name would lead to the first language that has the page.
    const target = languageOf(file) === languages[0] ? keyOf(file) : next;
    const isElsewhere = languages.some((language) => addressNow(`${entryOf(file)}/${language}.md`));
    const leadsHere = (to: Value): boolean => to === old || (to === keyOf(file) && !isElsewhere);
    // While a page is hidden, its redirects name its address, as a folder that is not published would be a mistake.
    const newTarget = next ? target : workspace.doc(file) && old;
    redirects = redirects
      .map(([from, to]): [string, Value] => [from, old && leadsHere(to) ? newTarget : to])
      .filter(([from, to]) => to && from.replace(/\/?$/, '/') !== next);
    if (old && next) redirects.push([old, target]);
  }
  // Two pages may have swapped their addresses.
  const taken = drafts.map(({ file }) => addressNow(file));
  return Object.fromEntries(redirects.filter(([from]) => !taken.includes(from)));
}

/** The drafts, with what follows from them for `site.yaml`. */
export function withRedirects(drafts: Draft[], workspace: Workspace): Draft[] {
  const file = 'site.yaml';
  const site = workspace.drafts.get(file) ?? { file, base: docOf(file), mine: docOf(file) };
  const written = site.mine?.fields?.redirects;
  const known = isFields(written) ? written : {};
  const redirects = redirectsAfter(drafts, workspace, known);
  if (isSame(known, redirects)) return drafts;
  const mine = withValue(site.mine, ['fields', 'redirects'], Object.keys(redirects).length > 0 ? redirects : undefined);
  return [...drafts.filter((draft) => draft.file !== file), { ...site, mine: mine as Doc }];
}
