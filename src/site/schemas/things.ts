/** A thing is a folder: a YAML file with its facts, and a Markdown file per language. */
import { z } from 'zod';
import { amount, date, figures, flag, id, line } from './values.ts';

const order = amount.default(1000).describe('Lower comes first.');

export const serviceFacts = z.strictObject({
  order,
  ...figures,
  related: z.array(id).default([]).describe('Services that go well with this one.'),
  features: z
    .record(id, z.strictObject(figures).default({}))
    .default({})
    .describe('Extras on top of the base price. Their names are in the Markdown files.'),
});

export const caseFacts = z.strictObject({
  order,
  services: z.array(id).default([]),
  example: flag.default(false).describe('Labels the case as an example, not a real project.'),
});

export const postFacts = z.strictObject({ date: date.optional() });

const pageFacts = z.strictObject({});

export const frontMatter = z.strictObject({
  title: line.describe('The short name, used in menus, lists and the form.'),
  summary: line.describe('One sentence, also shown by search engines.'),
  slug: id.optional().describe("The last part of the address. Default: the folder's name."),
  draft: flag.default(false).describe('Leaves this language out of the site.'),
  headline: line.optional().describe('The large heading. Default: the title.'),
  pictureAlt: line.optional().describe('Describes the picture file beside this one.'),
  highlights: z.array(line).default([]),
  steps: z.array(z.strictObject({ title: line, text: line })).default([]),
  questions: z.array(z.strictObject({ question: line, answer: line })).default([]),
});

const serviceFrontMatter = frontMatter.extend({
  features: z.record(id, z.strictObject({ name: line.max(120), summary: line.optional() })).default({}),
  queries: z.array(line).min(2).max(5).optional().describe('What people ask an assistant to find this service.'),
});

const postFrontMatter = frontMatter.extend({ tags: z.array(line).default([]) });

export type FrontMatter = z.output<typeof frontMatter>;

/** Each folder of `content/` that holds things. */
export const COLLECTIONS = {
  services: { factsFile: 'service.yaml', facts: serviceFacts, frontMatter: serviceFrontMatter },
  cases: { factsFile: 'case.yaml', facts: caseFacts, frontMatter },
  posts: { factsFile: 'post.yaml', facts: postFacts, frontMatter: postFrontMatter },
  pages: { factsFile: 'page.yaml', facts: pageFacts, frontMatter },
} as const;

export type CollectionName = keyof typeof COLLECTIONS;
