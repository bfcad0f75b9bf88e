/** Mistakes that only show between files. */
import type { ContentFolder } from './content-folder.ts';
import { toId, toKey } from '../ids.ts';
import { schemeFor, suggest } from '../problems.ts';
import type { Config, MenuEntry } from '../schemas/config.ts';
import type { FormDefinition } from '../schemas/form.ts';
import type { Questions } from '../schemas/questions.ts';
import type { Translated } from '../schemas/values.ts';
import { everyEntry, type ContentEntries } from './entries.ts';

export const LISTS = ['services', 'cases', 'blog'];

export function checkServices(
  content: ContentFolder,
  { services, cases }: ContentEntries,
  questions?: Questions,
): void {
  const ids = services.map(({ id }) => id);
  const checkIds = (file: string, field: string, named: string[]): void => {
    for (const id of named.filter((one) => !ids.includes(one))) {
      content.report(file, field, `names "${id}", which is not a folder in services/. ${suggest(id, ids)}`);
    }
  };
  for (const { factsFile, facts } of cases) checkIds(factsFile, 'services', facts.services);
  for (const [name, field] of Object.entries(questions?.fields ?? {})) {
    checkIds('inquiry.yaml', `fields.${name}.services`, field.services ?? []);
  }

  const featureOwners = new Map<string, string>();
  for (const { id, key, factsFile, facts, translations } of services) {
    if (id === 'not-sure') content.report(key, undefined, 'has a name that the form reserves. Rename the folder');
    checkIds(factsFile, 'related', facts.related);

    const texts = [...translations.values()];
    const features = [facts, ...texts.map((text) => text.frontMatter)].flatMap((one) => Object.keys(one.features));
    for (const feature of new Set(features)) {
      const field = `features.${feature}`;
      const owner = featureOwners.get(feature);
      if (owner) content.report(factsFile, field, `is also a feature of ${owner}. Give one of them another id`);
      featureOwners.set(feature, key);
      for (const { file } of texts.filter((text) => !Object.hasOwn(text.frontMatter.features, feature))) {
        content.report(file, field, 'is missing. Add it with a name, or remove it from all files of this service');
      }
    }
  }
}

export function checkPages(content: ContentFolder, config: Partial<Config>, entries: ContentEntries): void {
  const { pages } = entries;
  const { languages = [], navigation = {} } = config;
  // A page that is there but broken or misnamed is reported already.
  const reported = content.problems.map(({ file }) => file.split('/').map(toId));
  // The default `name = id` makes a problem with `pages/` itself count for every page.
  const isBroken = (id: string): boolean => reported.some(([folder, name = id]) => folder === 'pages' && name === id);
  const languagesOf = (id: string): string[] => [...(pages.find((page) => page.id === id)?.translations.keys() ?? [])];

  for (const id of ['home', 'contact'].filter((one) => !isBroken(one))) {
    for (const language of languages.filter((code) => !languagesOf(id).includes(code))) {
      const file = `pages/${id}/${language}.md`;
      content.report(file, undefined, `is missing or a draft. Add it, or take ${language} out of site.yaml`);
    }
  }
  if (languagesOf('privacy').length === 0 && !isBroken('privacy')) {
    content.report('pages/privacy', undefined, 'is missing or a draft, but the form links to it. Add it');
  }

  const known = [...new Set([...LISTS, ...pages.map(({ id }) => id), 'contact', 'privacy'])];
  const keys = everyEntry(entries).map(({ key }) => key);
  for (const [place, menu] of Object.entries<MenuEntry[]>(navigation)) {
    for (const [field, { link, label, items }] of entriesOf(menu, `navigation.${place}`)) {
      const refuse = (message: string): undefined => content.report('site.yaml', field, message);
      const id = toKey(link?.replace(/#.*/, '') ?? '');
      const isUrl = /^(\/|https?:|mailto:|tel:)/i.test(link ?? '');
      if (!link && !items) refuse('leads nowhere. Give it a link or items');
      else if (!label && (isUrl || (!link && Array.isArray(items))))
        refuse(`has no name. Write it like { label: …, ${link ? `link: ${link}` : 'items: […]'} }`);
      else if (link && !isUrl && ![...known, ...keys].includes(id) && !isBroken(id)) {
        const fix = schemeFor(link) ?? suggest(id, id.includes('/') ? keys : known);
        refuse(`names "${link}", which is no page. ${fix}`);
      }
    }
  }
}

/** Each entry of a menu and of its groups, in the long form and with the name of its field. */
function* entriesOf(entries: MenuEntry[], list: string): Generator<[string, Exclude<MenuEntry, string>]> {
  for (const [index, written] of entries.entries()) {
    const field = `${list}[${index + 1}]`;
    const entry = typeof written === 'string' ? { link: written, items: undefined } : written;
    yield [field, entry];
    if (Array.isArray(entry.items)) yield* entriesOf(entry.items, `${field}.items`);
  }
}

export function checkTranslations(
  content: ContentFolder,
  config: Partial<Config>,
  questions: Questions | undefined,
  forms: FormDefinition[],
): void {
  const { languages = [], contact } = config;
  const check = (file: string, field: string, text: Translated | undefined): void => {
    if (typeof text !== 'object') return;
    for (const language of languages.filter((code) => !text[code])) {
      content.report(file, `${field}.${language}`, 'is missing. Add the text in this language');
    }
  };
  check('site.yaml', 'contact.hours', contact?.hours);
  check('site.yaml', 'contact.responseTime', contact?.responseTime);
  check('site.yaml', 'legal.safeguard', config.legal?.safeguard);
  for (const [place, entries] of Object.entries<MenuEntry[]>(config.navigation ?? {})) {
    for (const [field, { label }] of entriesOf(entries, `navigation.${place}`))
      check('site.yaml', `${field}.label`, label);
  }
  const checkAll = (file: string, path: string, holder: object, names = ['label', 'hint', 'unit']): void => {
    for (const name of names) check(file, path + name, (holder as Record<string, Translated | undefined>)[name]);
  };
  const checkList = (file: string, field: string, entries: object[] = []): void =>
    entries.forEach((entry, index) => checkAll(file, `${field}[${index + 1}].`, entry));
  checkList('site.yaml', 'header.buttons', config.header?.buttons);
  if (typeof config.cta === 'object') {
    checkAll('site.yaml', 'cta.', config.cta, ['title', 'text']);
    checkList('site.yaml', 'cta.buttons', config.cta.buttons);
  }
  checkList('inquiry.yaml', 'timeframes', questions?.timeframes);
  checkList('inquiry.yaml', 'budgets', questions?.budgets);
  for (const form of forms) checkAll(form.file, '', form, ['title', 'button', 'thanks', 'privacy']);
  for (const { file, fields } of [{ file: 'inquiry.yaml', fields: questions?.fields ?? {} }, ...forms]) {
    for (const [name, field] of Object.entries<FormDefinition['fields'][string]>(fields)) {
      checkAll(file, `fields.${name}.`, field);
      if ('options' in field) checkList(file, `fields.${name}.options`, field.options);
    }
  }
}
