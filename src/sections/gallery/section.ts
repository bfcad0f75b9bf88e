import { z } from 'zod';
import { focus, listOf, picture } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { defineSection, literal, paragraphs } from '../kind.ts';

export default defineSection({
  fields: {
    layout: z
      .enum(['rows', 'full', 'tiles'], 'is not a layout. Use one of: rows, full, tiles')
      .optional()
      .describe('In rows, each at full width, or cut to equal tiles.'),
    items: listOf(z.strictObject({ picture, alt: line, caption: line.optional(), focus })),
  },
  example: `- type: gallery
  layout: rows # or full, or tiles
  items:
    - { picture: wide.jpg, alt: What it shows, caption: A caption }
    - { picture: tall.jpg, alt: What it shows }
    - { picture: tall.jpg, alt: What it shows }
    - { picture: wide.jpg, alt: What it shows }`,
  markdown: ({ items }, write) =>
    paragraphs(...items.flatMap(({ picture, alt, caption }) => [write.picture(picture, alt), literal(caption)])),
  structuredData: ({ title, items }, { pictureUrl }) => ({
    '@type': 'ImageGallery',
    name: title,
    image: items.map(({ picture, alt, caption }) => ({
      '@type': 'ImageObject',
      contentUrl: pictureUrl(picture),
      description: alt,
      caption,
    })),
  }),
});
