import { choice, chosen, defineSection, itemList, unknownItems } from '../kind.ts';

export default defineSection({
  fields: choice,
  example: `- type: cases
  limit: 3 # or name them: items: [one, another]`,
  listsPages: true,
  defaultTitle: (_section, { page, edition }) =>
    page.kind === 'cases' ? undefined : edition.text.sections.cases.headline,
  check: (section, { keys }) => unknownItems(section, 'cases', keys),
  markdown: (section, { edition, pages }) => pages(chosen(section, edition.cases)),
  structuredData: (section, write) => itemList(chosen(section, write.edition.cases), write),
});
