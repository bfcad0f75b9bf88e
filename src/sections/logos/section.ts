import { z } from 'zod';
import { link, listOf, picture } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { bullets, defineSection } from '../kind.ts';

export default defineSection({
  fields: { items: listOf(z.strictObject({ name: line, picture: picture.optional(), link: link.optional() })) },
  example: `- type: logos
  title: Clients
  items:
    - { name: Client one, picture: logo.svg, link: 'https://one.example' }
    - { name: Client two, picture: logo-white.svg }
    - { name: Client three, picture: logo.svg }
    - { name: A name alone }`,
  markdown: ({ items }, write) => bullets(items.map(({ name, link }) => write.link(name, link?.href))),
});
