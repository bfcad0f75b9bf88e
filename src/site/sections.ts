/** What a kind of section is. `reading/kinds.ts` finds those that a site has. */
import { z } from 'zod';
import { shortText } from './schemas/parts.ts';
import { id, line } from './schemas/values.ts';
import type { Body, ListPrice, Locale, Page, Picture, Site } from './types.ts';

export const GROUNDS = ['light', 'soft', 'dark', 'accent', 'second'] as const;
export type Ground = (typeof GROUNDS)[number];

const common = {
  title: line.optional(),
  intro: shortText.optional().describe('A sentence or two below the title.'),
  ground: z.enum(GROUNDS, `is not a ground. Use one of: ${GROUNDS.join(', ')}`).optional(),
  id: id.optional().describe('For links to the section. Default: made from the title.'),
};

export type Section<Fields extends z.ZodRawShape = Record<never, never>> = z.output<
  z.ZodObject<typeof common & Fields>
> & {
  type: string;
  /** Where it is written, if that is not its page's file. */
  file?: string;
};

/** The `type` with which a page names a file in `content/sections/`. */
export const SHARED = 'shared';

export interface Context {
  site: Site;
  locale: Locale;
  page: Page;
}

/** Puts a section's parts into Markdown with full addresses. */
export interface Writer extends Context {
  text(body?: Body): string;
  /** Its full address. */
  pictureUrl(picture: Picture): string;
  picture(picture: Picture | undefined, alt?: string): string;
  link(label: string, path: string | undefined): string;
  url(path: string): string;
  /** Pages, each with its summary. */
  pages(pages: Page[]): string;
  /** As schema.org specifies prices. */
  prices(figures: ListPrice): object[] | undefined;
}

/** Something that loads from another site, once the visitor asks for it. */
export interface Embed {
  src: string;
  /** Who then sees the visitor. */
  provider: string;
  /** What the security policy must allow beside `src`, in the policy's own notation. */
  sources?: string[];
  /** Whether it is a script, rather than a frame. */
  runsInPage?: boolean;
}

export interface SectionKind<Fields extends z.ZodRawShape = Record<never, never>> {
  fields: Fields;
  /** Shown with its result by `npm run dev`. */
  example: string;
  /** Where the owner gives none. */
  defaultTitle?(section: Section<Fields>, context: Omit<Context, 'site'>): string | undefined;
  /** What stands below the title in the Markdown twin, llms-full.txt and the search. Nothing leaves the section out. */
  markdown(section: Section<Fields>, write: Writer): string;
  /** Whether that only repeats other pages, by which the search should not find this one. */
  listsPages?: boolean;
  structuredData?(section: Section<Fields>, write: Writer): object | object[] | undefined;
  embed?(section: Section<Fields>): Embed | undefined;
  /** A photo that fills a phone's screen, of which upright cuts are made. */
  backdrop?(section: Section<Fields>, page: Page): Picture | undefined;
  /** Mistakes that the fields alone do not show, each as `field message`. `keys` are those of all folders. */
  check?(section: Section<Fields>, context: Omit<Context, 'site'> & { keys: string[] }): (string | false | undefined)[];
}

export type SectionOf<Kind> = Kind extends SectionKind<infer Fields> ? Section<Fields> : never;

/** A kind, with where it was found. */
export interface FoundKind extends SectionKind {
  /** Ours, then the owner's, as far as each is there. */
  folders: string[];
  /** The path of the `View.astro` that shows it. */
  view: string;
}

/** By their `type`. */
export type Kinds = Map<string, FoundKind>;

export const kindOf = ({ type }: Pick<Section, 'type'>, kinds: Kinds): SectionKind => kinds.get(type)!;

export function sectionSchemaOf(kinds: Kinds, { allowsShared = false } = {}): z.ZodType<Section> {
  const shared = allowsShared ? [[SHARED, { fields: { section: id } }] as const] : [];
  const [first, ...others] = [...new Map<string, { fields: z.ZodRawShape }>([...kinds, ...shared])].map(
    ([name, kind]) => z.strictObject({ type: z.literal(name), ...common, ...kind.fields }),
  );
  return z.discriminatedUnion('type', [first!, ...others]) as unknown as z.ZodType<Section>;
}
