/** An entry is a folder: a YAML file with its facts, and a Markdown file per language. */
import { z } from 'zod';
import type { Section } from '../sections.ts';
import { focus, picture, question, shortText, step } from './parts.ts';
import { amount, date, figures, flag, id, line, moment } from './values.ts';

const order = amount.default(1000).describe('Lower comes first.');

const listOrOne = z.preprocess((value) => (typeof value === 'string' ? value.split(',') : value), z.array(line));
const authors = z
  .union([line, z.array(line)])
  .transform((names) => [names].flat())
  .optional();

export const serviceFacts = z.strictObject({
  order,
  focus,
  ...figures,
  related: z.array(id).default([]).describe('Services that go well with this one.'),
  features: z
    .record(id, z.strictObject(figures).default({}))
    .default({})
    .describe('Extras on top of the base price. Their names are in the Markdown files.'),
});

export const caseFacts = z.strictObject({
  order,
  focus,
  client: line.optional(),
  year: line.optional(),
  services: z.array(id).default([]),
  example: flag.default(false).describe('Labels the case as an example, not a real project.'),
});

export const postFacts = z.strictObject({ focus, date: moment.optional(), author: authors });

export const pageFacts = z.strictObject({ focus });

export const frontMatter = z.strictObject({
  title: line.describe('The short name, used in menus, lists and the form.'),
  summary: line.describe('One sentence, also shown by search engines.'),
  slug: id.optional().describe("The last part of the address. Default: the folder's name."),
  draft: flag.default(false).describe('Leaves this language out of the site.'),
  headline: line.optional().describe('The large heading. Default: the title.'),
  image: picture.optional().describe('A picture beside this file, in place of picture.jpg.'),
  pictureAlt: line.optional().describe('Describes the picture file beside this one.'),
  seoTitle: line.optional().describe("The whole title for search engines and the browser's tab."),
  noindex: flag.default(false).describe('Keeps the page out of search engines, the sitemap, llms.txt and the search.'),
  keywords: listOrOne.default([]).describe("Further words by which the site's search finds the page."),
  updated: date.optional().describe('The day of the last change, for the sitemap.'),
  cta: flag.optional().describe('Whether the page ends with the call to action. Default: as site.yaml says.'),
  highlights: z.array(shortText).default([]),
  steps: z.array(step).default([]),
  questions: z.array(question).default([]),
  // The loader puts the schema of the site's own kinds in this place.
  sections: z.array(z.custom<Section>()).optional(),
});

const serviceFrontMatter = frontMatter.extend({
  features: z.record(id, z.strictObject({ name: line.max(120), summary: line.optional() })).default({}),
  queries: z.array(line).min(2).max(5).optional().describe('What people ask an assistant to find this service.'),
});

const postFrontMatter = frontMatter.extend({ tags: listOrOne.default([]), date: moment.optional(), author: authors });

/** What other generators call our fields. */
export const OTHER_NAMES: Record<string, string> = {
  description: 'summary',
  pubDate: 'date',
  lastmod: 'updated',
  updatedDate: 'updated',
  authors: 'author',
  heroImage: 'image',
  imageAlt: 'pictureAlt',
};

export type FrontMatter = z.output<typeof frontMatter>;

/** Each folder of `content/` that holds entries. */
export const COLLECTIONS = {
  services: { factsFile: 'service.yaml', facts: serviceFacts, frontMatter: serviceFrontMatter },
  cases: { factsFile: 'case.yaml', facts: caseFacts, frontMatter },
  posts: { factsFile: 'post.yaml', facts: postFacts, frontMatter: postFrontMatter },
  pages: { factsFile: 'page.yaml', facts: pageFacts, frontMatter },
} as const;

export type CollectionName = keyof typeof COLLECTIONS;
