/** Reads the folders of one collection: services, cases, posts or pages. */
import type { z } from 'zod';
import type { ContentFolder } from './content-folder.ts';
import { toId } from './ids.ts';
import { COLLECTIONS, type CollectionName } from './schemas/things.ts';
import { languageCode } from './schemas/values.ts';
import type { Picture } from './types.ts';

type Schemas<Name extends CollectionName> = (typeof COLLECTIONS)[Name];

export interface Translation<Name extends CollectionName = CollectionName> {
  file: string;
  frontMatter: z.output<Schemas<Name>['frontMatter']>;
  markdown: string;
}

export interface Thing<Name extends CollectionName = CollectionName> {
  id: string;
  /** `<collection>/<id>` */
  key: string;
  factsFile: string;
  facts: z.output<Schemas<Name>['facts']>;
  picture?: Picture;
  /** By language. Drafts are left out. */
  translations: Map<string, Translation<Name>>;
}

const COVER = /^picture\.(svg|png|jpe?g|webp|avif)$/i;

export async function readThings<Name extends CollectionName>(
  content: ContentFolder,
  collection: Name,
  languages: string[],
): Promise<Thing<Name>[]> {
  const things = new Map<string, Thing<Name>>();
  for (const entry of content.list(collection)) {
    const folder = `${collection}/${entry.name}`;
    const id = toId(entry.name);
    if (entry.isFile()) {
      content.report(folder, undefined, `is a loose file. Move it to ${collection}/<name>/${languages[0] ?? 'en'}.md`);
    } else if (!id) {
      content.report(folder, undefined, 'needs at least one Latin letter or digit in its name. Rename it');
    } else if (things.has(id)) {
      content.report(folder, undefined, `has the same id as another folder, "${id}". Rename one`);
    } else {
      things.set(id, await readThing(content, collection, folder, id, languages));
    }
  }
  return [...things.values()].sort((a, b) => a.id.localeCompare(b.id, 'en'));
}

async function readThing<Name extends CollectionName>(
  content: ContentFolder,
  collection: Name,
  folder: string,
  id: string,
  languages: string[],
): Promise<Thing<Name>> {
  const schemas: Schemas<Name> = COLLECTIONS[collection];
  const names = content.list(folder).map(({ name }) => name);
  const factsFile = `${folder}/${schemas.factsFile}`;
  reportStrayFiles(content, folder, names, schemas.factsFile, languages);

  const cover = names.find((name) => COVER.test(name));
  const picture = cover ? await content.picture(`${folder}/${cover}`) : undefined;

  const translations = new Map<string, Translation<Name>>();
  for (const language of languages.filter((code) => names.includes(`${code}.md`))) {
    const file = `${folder}/${language}.md`;
    const text = content.markdown(file, schemas.frontMatter);
    if (!text || text.frontMatter.draft) continue;
    if (picture && !picture.drawing && !text.frontMatter.pictureAlt) {
      content.report(file, 'pictureAlt', `is missing. Add it, and say what ${cover} shows`);
    }
    translations.set(language, { file, ...text } as Translation<Name>);
  }

  const facts = names.includes(schemas.factsFile) ? content.yaml(factsFile, schemas.facts) : undefined;
  return {
    id,
    key: `${collection}/${id}`,
    factsFile,
    facts: (facts ?? schemas.facts.parse({})) as Thing<Name>['facts'],
    picture,
    translations,
  };
}

/** A misnamed file would be passed over in silence. Files of languages that are switched off may stay. */
function reportStrayFiles(
  content: ContentFolder,
  folder: string,
  names: string[],
  factsFile: string,
  languages: string[],
): void {
  const markdownFiles = languages.map((language) => `${language}.md`).join(' or ');
  for (const name of names) {
    const isTranslation = name.endsWith('.md') && languageCode.safeParse(name.slice(0, -3)).success;
    if (/\.(mdx?|markdown)(\.txt)?$/i.test(name) && !isTranslation) {
      content.report(`${folder}/${name}`, undefined, `is not named after a language. Rename it to ${markdownFiles}`);
    } else if (/\.ya?ml(\.txt)?$/i.test(name) && name !== factsFile) {
      content.report(`${folder}/${name}`, undefined, `would not be read. Rename it to ${factsFile}`);
    }
  }
  if (names.length > 0 && !names.some((name) => /\.(md|markdown)/i.test(name))) {
    content.report(folder, undefined, `has no text. Add ${markdownFiles}, or delete the folder`);
  }
}
