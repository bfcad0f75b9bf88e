/** `content/sections/<id>.yaml`: a section that is written once, for several pages and all languages. */
import { toId } from '../ids.ts';
import { fieldName, suggest } from '../problems.ts';
import { languageCode } from '../schemas/values.ts';
import { sectionSchemaOf, SHARED, type Kinds, type Section } from '../sections.ts';
import type { ContentFolder } from './content-folder.ts';
import { everyEntry, type ContentEntries } from './entries.ts';

/** By language. One with mistakes has none. */
type SharedSection = Map<string, Section | undefined>;

function readSection(content: ContentFolder, file: string, languages: string[], kinds: Kinds): SharedSection {
  const isTranslated = (value: object): boolean =>
    languages.some((code) => code in value) && Object.keys(value).every((key) => languageCode.safeParse(key).success);

  /** Any value may be given once for each language. */
  function localised(value: unknown, language: string, path: PropertyKey[]): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item, index) => localised(item, language, [...path, index]));
    if (!isTranslated(value)) {
      const fields = Object.entries(value).map(([key, field]) => [key, localised(field, language, [...path, key])]);
      return Object.fromEntries(fields);
    }
    const own = (value as Record<string, unknown>)[language];
    if (!own) content.report(file, fieldName([...path, language]), 'is missing. Add the text in this language');
    return own ?? Object.values(value).find(Boolean);
  }

  const values = content.values(file);
  return new Map(
    languages.map((language) => {
      const section = content.check(file, localised(values, language, []), sectionSchemaOf(kinds));
      return [language, section && { ...section, file }];
    }),
  );
}

/** Puts each shared section in the places that name it. What such a place adds, such as a `ground`, wins. */
export function placeSharedSections(
  content: ContentFolder,
  entries: ContentEntries,
  languages: string[],
  kinds: Kinds,
): void {
  const shared = new Map(
    content
      .list('sections')
      .filter((name) => /\.ya?ml$/i.test(name))
      .map((name) => [toId(name.replace(/\.\w+$/, '')), readSection(content, `sections/${name}`, languages, kinds)]),
  );
  for (const [language, { file, frontMatter }] of everyEntry(entries).flatMap((entry) => [...entry.translations])) {
    frontMatter.sections &&= frontMatter.sections.flatMap((place, index) => {
      const { type, section: id = '', ...own } = place as Section & { section?: string };
      if (type !== SHARED) return place;
      if (!shared.has(id)) {
        const fix = shared.size > 0 ? suggest(id, [...shared.keys()]) : `Add sections/${id}.yaml`;
        content.report(file, `sections[${index + 1}].section`, `names "${id}", which is no file in sections/. ${fix}`);
      }
      const section = shared.get(id)?.get(language);
      const added = Object.entries(own).filter(([, value]) => value !== undefined);
      // A copy, as each page fills in the links and ids for itself.
      return section ? { ...structuredClone(section), ...Object.fromEntries(added) } : [];
    });
  }
}
