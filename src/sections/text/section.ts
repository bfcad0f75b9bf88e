import { z } from 'zod';
import { buttons, focus, longText, picture } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { buttonLines, defineSection, needsAlt, paragraphs } from '../kind.ts';

export default defineSection({
  fields: {
    text: longText,
    picture: picture.optional(),
    alt: line.optional(),
    focus,
    side: z
      .enum(['left', 'right'], 'is neither left nor right. Write one of them')
      .optional()
      .describe('Of the picture.'),
    buttons,
  },
  example: `- type: text
  title: Text beside a picture
  text: |
    Any **Markdown**, with [links](pages/contact).

    Leave out the picture for text alone.
  picture: wide.jpg
  alt: What the picture shows
  side: left`,
  check: (section) => [needsAlt(section)],
  markdown: ({ text, picture, alt, buttons }, write) =>
    paragraphs(write.text(text), write.picture(picture, alt), buttonLines(buttons, write)),
});
