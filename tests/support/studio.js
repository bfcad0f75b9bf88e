// Changes that make the fixture a photo studio: a full header, long German words, and pictures of every shape.
import sharp from 'sharp';

const photo = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: '#7a8f6b' } })
    .jpeg()
    .toBuffer();

export const SHAPES = { panorama: [2000, 500], wide: [1500, 1000], tall: [600, 900], square: [800, 800] };

const pictures = await Promise.all(
  Object.entries(SHAPES).map(async ([name, size]) => [`photos/${name}.jpg`, await photo(...size)]),
);

const items = (...names) =>
  names.map((name) => `{ picture: ../../photos/${name}.jpg, alt: Ein Bild ${name}, caption: Zum Bild ${name} }`).join();

const bothLanguages = (folder, front, body = '') =>
  ['en', 'de'].map((language) => [`${folder}/${language}.md`, `---\n${front}\n---\n${body}\n`]);

const MORE_ENTRIES = ['Unternehmensfotografie', 'Stellenangebote', 'Auszeichnungen', 'Nachhaltigkeit'];

export const STUDIO = Object.fromEntries([
  ...pictures,
  [
    'sections/team.yaml',
    `type: team
title: { en: The people, de: Ansprechpartnerinnen }
items:
  - { name: Erste Person, role: { en: Photography, de: Geschäftsführungsassistenz }, picture: ../photos/tall.jpg }
  - { name: Zweite Person, role: Kommunikationsdesignerin, picture: ../photos/wide.jpg }`,
  ],
  ...bothLanguages(
    'pages/studio',
    `title: Studio
headline: Unternehmenskommunikation und Erscheinungsbildentwicklung
summary: Für Wohnungsbaugenossenschaften und Landesentwicklungsgesellschaften.
sections:
  - { type: hero, layout: full, label: Markenentwicklung, picture: ../../photos/wide.jpg, alt: Ein Bild }
  - type: figures
    title: Leistungsfähigkeitsnachweis
    items:
      - { value: '120.000', label: Veröffentlichungsgenehmigungen }
      - { value: 6–10, label: Wochen }
      - { value: 1.250.000 €, label: Gesamtprojektvolumen }
      - { value: 98 %, label: Weiterempfehlungsquote }
  - { type: text, title: Arbeitsweise, text: Die Donaudampfschifffahrtsgesellschaftskapitänin kommt. }
  - { type: services, layout: cards }
  - { type: shared, section: team }`,
  ),
  ...bothLanguages(
    'cases/harbour',
    `title: Hafenentwicklungsgesellschaft
summary: Ein Erscheinungsbild.
image: ../../photos/wide.jpg
pictureAlt: Ein Bild
sections:
  - { type: gallery, layout: full, items: [${items('panorama')}] }
  - { type: gallery, items: [${items('wide', 'tall')}] }
  - { type: text, title: Ausgangslage, text: Ein Absatz zwischen den Bildern. }
  - { type: gallery, title: Bildstrecke, items: [${items('tall', 'square', 'wide', 'panorama', 'wide', 'wide')}] }
  - { type: shared, section: team, ground: soft }`,
  ),
  ...bothLanguages(
    'posts/panorama',
    'title: Panorama\nsummary: Ein Bild.\nimage: ../../photos/panorama.jpg\npictureAlt: Ein Bild',
    'Text.',
  ),
  ['services/seo/service.yaml', (text) => text.replace('weeks: 3', 'weeks: { from: 6, to: 10 }')],
]);

/** Gives the text of site.yaml eight entries, a phone number, a second button, and a header that stays in view. */
export const withFullHeader = (text) =>
  `${text.replace('about]', `about, ${MORE_ENTRIES.map((label) => `{ label: ${label}, link: studio }`)}]`)}header:
  phone: true
  sticky: true
  buttons: [{ label: { en: Book a call, de: Erstgespräch vereinbaren }, link: 'https://calendar.example' }]
`;
