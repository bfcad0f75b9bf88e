import { z } from 'zod';
import { focus, link, listOf, picture, shortText } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { bullets, defineSection, literal } from '../kind.ts';

const person = z.strictObject({
  name: line,
  role: line.optional(),
  text: shortText.optional(),
  picture: picture.optional(),
  focus,
  link: link.optional(),
});

export default defineSection({
  fields: { items: listOf(person) },
  example: `- type: team
  title: The team
  items:
    - { name: First name, role: Their role, picture: tall.jpg, focus: top }
    - { name: Second name, role: Their role, picture: wide.jpg, link: 'mailto:name@firma.example' }
    - { name: Third name, role: Their role, text: A sentence about them., picture: tall.jpg }
    - { name: No picture, role: Their role }`,
  markdown: ({ items }, write) =>
    bullets(
      items.map(({ name, role, text, link }) =>
        [`**${write.link(name, link?.href)}**${role ? `, ${literal(role)}` : ''}`, write.text(text)]
          .filter(Boolean)
          .join(': '),
      ),
    ),
  structuredData: ({ items }, { site, url, pictureUrl }) =>
    items.map(({ name, role, picture, link }) => ({
      '@type': 'Person',
      name,
      jobTitle: role,
      image: picture && pictureUrl(picture),
      url: link?.href && !/^(mailto|tel):/.test(link.href) ? url(link.href) : undefined,
      worksFor: { '@id': url(`${site.base}#organization`) },
    })),
});
