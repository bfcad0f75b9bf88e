/** What the kinds of section have in common. */
import { z } from 'zod';
import { escapeMarkdown } from '../site/format.ts';
import { suggest } from '../site/problems.ts';
import { id, wholeNumber } from '../site/schemas/values.ts';
import { listOf } from '../site/schemas/parts.ts';
import type { SectionKind, Writer } from '../site/sections.ts';
import type { Link, Page } from '../site/types.ts';

export const defineSection = <Fields extends z.ZodRawShape>(kind: SectionKind<Fields>): SectionKind<Fields> => kind;

export const literal = (text = ''): string => escapeMarkdown(text);

type Piece = string | false | undefined;

export const paragraphs = (...blocks: Piece[]): string => blocks.filter(Boolean).join('\n\n');

export const bullets = (lines: Piece[]): string =>
  lines.flatMap((line) => (line ? `- ${line.replace(/\n(?=.)/g, '\n  ')}` : [])).join('\n');

export const buttonLines = (buttons: { label: string; link: Link }[] = [], write: Writer): string =>
  bullets(buttons.map(({ label, link }) => write.link(label, link.href)));

export const needsAlt = ({ picture, alt }: { picture?: object; alt?: string }): string | false =>
  picture !== undefined && !alt && 'alt is missing. Add it, and say what the picture shows';

/** For a kind whose entries default to the front matter's list of the same name. */
export const needsItems = (
  section: { items?: unknown[] },
  { outline }: Page,
  list: 'highlights' | 'steps' | 'questions',
): string | false => !section.items && !outline?.[list].length && 'items is missing. Add them, or remove the section';

/** The fields of a section that lists pages. */
export const choice = {
  items: listOf(
    z
      .string()
      .overwrite((name) => name.replace(/^(services|cases|posts)\//, ''))
      .pipe(id),
  )
    .optional()
    .describe("The folders' names, in order. Default: all."),
  limit: wholeNumber('is not a count. Write one like 3').optional(),
};

export function chosen<Listed extends { id: string }>(
  { items, limit }: { items?: string[]; limit?: number },
  all: Listed[],
): Listed[] {
  return (items?.flatMap((wanted) => all.find((page) => page.id === wanted) ?? []) ?? all).slice(0, limit);
}

export function unknownItems({ items = [] }: { items?: string[] }, collection: string, keys: string[]): string[] {
  const known = keys.flatMap((key) => (key.startsWith(`${collection}/`) ? key.slice(collection.length + 1) : []));
  return items
    .filter((one) => !known.includes(one))
    .map((one) => `items names "${one}", which is not a folder in ${collection}/. ${suggest(one, known)}`);
}

export function itemList(pages: Page[], write: Writer): object | undefined {
  const itemListElement = pages.map(({ title, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: title,
    url: write.url(path),
  }));
  return pages.length > 0 ? { '@type': 'ItemList', itemListElement } : undefined;
}
