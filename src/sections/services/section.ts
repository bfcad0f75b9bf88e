import { z } from 'zod';
import { isPriced } from '../../site/format.ts';
import { choice, chosen, defineSection, itemList, literal, paragraphs, unknownItems } from '../kind.ts';

export default defineSection({
  fields: { ...choice, layout: z.enum(['list', 'cards'], 'is neither list nor cards. Write one of them').optional() },
  example: `- type: services
  layout: cards # or list
  limit: 3 # or name them: items: [seo, app]
- type: services
  layout: list
  limit: 2`,
  listsPages: true,
  defaultTitle: (_section, { page, locale }) =>
    page.kind === 'services' ? undefined : locale.text.sections.services.headline,
  check: (section, { keys }) => unknownItems(section, 'services', keys),
  markdown(section, { locale, pages }) {
    const services = chosen(section, locale.services);
    return paragraphs(pages(services), services.some(isPriced) && literal(locale.text.service.priceNote));
  },
  structuredData: (section, write) => itemList(chosen(section, write.locale.services), write),
});
