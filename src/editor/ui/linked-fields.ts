/** What belongs together across an entry's files: a change to one is made to the others too. */
import { isFields, isSame, valueAt, withValue, type Doc, type Fields } from '../documents/values.ts';

export type Docs = Record<string, Doc | undefined>;

const featuresOf = (doc?: Doc): Fields => (isFields(doc?.fields?.features) ? doc.fields.features : {});

export const featureNamesIn = (doc?: Doc): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(featuresOf(doc)).map(([id, feature]) => [id, Object(feature).name || id]));

/** A service's feature has its prices in the facts, and its name in each language. */
function withFeaturesOf(source: Doc, before: Doc | undefined, doc: Doc): Doc {
  const [was, is, own] = [featuresOf(before), featuresOf(source), featuresOf(doc)];
  if (isSame(Object.keys(was), Object.keys(is))) return doc;
  const start = (id: string): Fields => (doc.body === undefined ? {} : { name: (is[id] as Fields).name ?? id });
  const ids = [...new Set([...Object.keys(is).filter((id) => id in own || !(id in was)), ...Object.keys(own)])];
  const features = Object.fromEntries(
    ids.filter((id) => id in is || !(id in was)).map((id) => [id, own[id] ?? start(id)]),
  );
  return { ...doc, fields: { ...doc.fields, features: Object.keys(features).length > 0 ? features : undefined } };
}

/** The languages share a picture, unless one has its own. */
function withPictureOf(source: Doc, before: Doc | undefined, doc: Doc): Doc {
  const [was, is] = [before?.fields?.image, source.fields?.image];
  const follows = doc.body !== undefined && was !== is && doc.fields?.image === was;
  return follows ? { ...doc, fields: { ...doc.fields, image: is } } : doc;
}

/** A feature that is added to the facts brings its name along, which only the texts keep. */
function withoutNames(doc: Doc): Doc {
  const features = Object.entries(featuresOf(doc));
  if (doc.body !== undefined || !features.some(([, feature]) => valueAt(feature, ['name']))) return doc;
  return features.reduce((rest, [id]) => withValue(rest, ['fields', 'features', id, 'name'], undefined) as Doc, doc);
}

export function withChange(docs: Docs, file: string, after: Doc): Docs {
  const before = docs[file];
  const follow = (doc?: Doc): Doc | undefined =>
    doc && before && withPictureOf(after, before, withFeaturesOf(after, before, doc));
  return Object.fromEntries(
    Object.entries(docs).map(([name, doc]) => [name, name === file ? withoutNames(after) : (follow(doc) ?? doc)]),
  );
}
