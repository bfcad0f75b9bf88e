// The fixture with every kind of section, made from the kinds' own examples, and with real photos of mixed shapes.
import sharp from 'sharp';
import { readKinds } from '../../src/site/reading/kinds.ts';
import { OWN_FIELDS } from './content.js';
import { CALLBACK } from './recipes.js';

export const KINDS = await readKinds(process.cwd());

const photo = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 80"><path fill="${fill}" d="M0 20h300v40H0z"/></svg>`;

const PICTURES = {
  'wide.jpg': await photo(1500, 1000, '#fff'),
  'tall.jpg': await photo(600, 900, '#468'),
  'logo.svg': logo('#111'),
  'logo-white.svg': logo('#fff'),
};

const yamlOf = (kinds, ground) =>
  kinds
    .map((type) => KINDS.get(type).example.replace(/^- type: .*/gm, ground ? `$&\n  ground: ${ground}` : '$&'))
    .join('\n');

/** A service, as only that can have every kind. */
export function serviceWithAllSections(id, ground) {
  const front = `title: All on ${id}\nsummary: Every kind.\nfeatures: { extra-${id}: { name: An extra } }`;
  return Object.fromEntries([
    [
      `services/${id}/en.md`,
      `---\n${front}\nsections:\n${yamlOf([...KINDS.keys()], ground)}\n---\nThe text, with [a link](blog).`,
    ],
    ...Object.entries(PICTURES).map(([name, bytes]) => [`services/${id}/${name}`, bytes]),
  ]);
}

/** What the examples name. */
export const WITH_PACKAGES = {
  ...CALLBACK,
  'inquiry.yaml': (text) =>
    OWN_FIELDS['inquiry.yaml'](text).replace(
      '      - { id: large',
      '      - { id: medium, label: Medium, price: 2000 }\n$&',
    ),
};
