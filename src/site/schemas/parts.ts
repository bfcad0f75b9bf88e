/** Values that point elsewhere: texts, pictures and links. The loader finds them anywhere in a page, and fills them in. */
import { z } from 'zod';
import { withOpeningSignKept } from '../markdown/opening-sign.ts';
import type { Body, Link, Picture } from '../types.ts';
import { line } from './values.ts';
import { shownAs } from './widgets.ts';

export const bodyOf = (markdown: string, more?: Partial<Body>): Body => ({
  is: 'body',
  markdown,
  tree: { type: 'root', children: [] },
  pictures: {},
  ...more,
});

export const linkTo = (to: string): Link => ({ is: 'link', to });

const markdown = z.string().trim().min(1, 'is empty. Write some text');

export const longText = shownAs(
  'longText',
  markdown.transform((text) => bodyOf(text)),
);
export const shortText = shownAs(
  'shortText',
  markdown.transform((text) => bodyOf(withOpeningSignKept(text), { isShort: true })),
);

/** A file beside the Markdown. A `focus` beside the field says which part must stay in view. */
export const picture = shownAs(
  'picture',
  line.transform((src) => ({ is: 'picture', src }) as unknown as Picture),
);

const PLACES: Record<string, [axis: 0 | 1, percent: number]> = {
  left: [0, 0],
  right: [0, 100],
  top: [1, 0],
  bottom: [1, 100],
};

export const focus = shownAs(
  'focus',
  line
    .toLowerCase()
    .regex(
      /^((left|right|top|bottom|cent(er|re)) ?){1,2}$|^(100|\d\d?) ?%,? (100|\d\d?) ?%$/,
      'is no place in the picture. Write one like top, bottom left or 30% 20%',
    )
    .transform((text): [number, number] => {
      const [x = 50, y = 50] = text.match(/\d+/g)?.map(Number) ?? [];
      const point: [number, number] = [x, y];
      for (const [axis, percent] of text.split(' ').flatMap((word) => (PLACES[word] ? [PLACES[word]] : [])))
        point[axis] = percent;
      return point;
    })
    .optional()
    .describe('The part of the picture that must stay in view: top, bottom left, or 30% 20% from the top left.'),
);

/** Written like a link in Markdown. */
export const link = shownAs('link', z.string().trim().min(1, 'is empty. Name a page or an address').transform(linkTo));

export const buttons = z.array(z.strictObject({ label: line, link })).optional();

export const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> =>
  z.array(entry).min(1, 'is empty. Add an entry');

export const step = z.strictObject({ title: line, text: shortText });
export const question = z.strictObject({ question: line, answer: shortText });

type Part = Body | Link | (Picture & { is: 'picture'; src: string });

/** Each part within a value, with the object that holds it. */
export function* partsIn(
  value: unknown,
  holder: object = {},
): Generator<[part: Part, holder: Record<string, unknown>]> {
  if (typeof value !== 'object' || value === null) return;
  if ('is' in value) yield [value as Part, holder as Record<string, unknown>];
  else for (const inner of Object.values(value)) yield* partsIn(inner, value);
}
