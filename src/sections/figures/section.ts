import { z } from 'zod';
import { listOf } from '../../site/schemas/parts.ts';
import { line } from '../../site/schemas/values.ts';
import { bullets, defineSection, literal } from '../kind.ts';

export default defineSection({
  fields: { items: listOf(z.strictObject({ value: line, label: line })) },
  example: `- type: figures
  items:
    - { value: 00 %, label: a figure that you can prove }
    - { value: '00', label: another }
    - { value: 0.0 s, label: a third }`,
  markdown: ({ items }) => bullets(items.map(({ value, label }) => `**${literal(value)}** ${literal(label)}`)),
});
