import { z } from 'zod';
import { focus, listOf, picture, shortText } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { textOf } from '../../site/markdown/tree.ts';
import { defineSection, literal, paragraphs } from '../kind.ts';

export default defineSection({
  fields: {
    items: listOf(
      z.strictObject({ text: shortText, by: line, role: line.optional(), picture: picture.optional(), focus }),
    ),
  },
  example: `- type: quotes
  items:
    - text: What a client really said, with their leave.
      by: Their name
      role: Their role and company
      picture: tall.jpg
    - { text: One quote alone is set larger., by: Another name }`,
  markdown: ({ items }, write) =>
    paragraphs(
      ...items.map(({ text, by, role }) =>
        `${write.text(text)}\n\n— ${literal([by, role].filter(Boolean).join(', '))}`.replace(/^/gm, '> '),
      ),
    ),
  structuredData: ({ items }) =>
    items.map(({ text, by, role }) => ({
      '@type': 'Quotation',
      text: textOf(text.tree),
      creator: { '@type': 'Person', name: by, jobTitle: role },
    })),
});
