import { listOf, shortText } from '../../site/schemas/parts.ts';
import { bullets, defineSection, needsItems } from '../kind.ts';

export default defineSection({
  fields: { items: listOf(shortText).optional().describe("Default: the front matter's highlights.") },
  example: `- type: highlights
  items:
    - A short statement
    - Another, with a [link](services)
    - A third
    - A fourth`,
  defaultTitle: (_section, { page, locale: { text } }) =>
    text.headings[page.kind === 'service' ? 'included' : 'highlights'],
  check: (section, { page }) => [needsItems(section, page, 'highlights')],
  markdown: ({ items = [] }, write) => bullets(items.map(write.text)),
});
