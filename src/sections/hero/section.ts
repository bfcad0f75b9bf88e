import { z } from 'zod';
import { buttons, focus, picture, shortText } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { buttonLines, defineSection, needsAlt, paragraphs } from '../kind.ts';

export default defineSection({
  fields: {
    layout: z.enum(['split', 'full'], 'is neither split nor full. Write one of them').optional(),
    label: line.optional().describe('A short line above the title.'),
    text: shortText.optional().describe("Default: the page's summary."),
    picture: picture.optional().describe("Default: the page's own."),
    alt: line.optional(),
    focus,
    buttons,
  },
  example: `- type: hero
  layout: full # or split
  label: A short line
  title: One sentence that says what you do
  text: A second one says for whom.
  picture: wide.jpg
  alt: What the picture shows
  focus: bottom
  buttons:
    - { label: Start a project, link: pages/contact }
- type: hero
  title: Split. The picture stands beside it.
  picture: tall.jpg
  alt: What the picture shows`,
  check: (section, { page }) => [
    needsAlt(section),
    section.layout === 'full' &&
      !section.picture &&
      !page.picture &&
      'picture is missing. Add one, or remove "layout: full"',
  ],
  backdrop: ({ layout, picture }, page) => (layout === 'full' ? (picture ?? page.picture) : undefined),
  markdown: ({ text, picture, alt, buttons }, write) =>
    paragraphs(write.text(text), write.picture(picture, alt), buttonLines(buttons, write)),
});
