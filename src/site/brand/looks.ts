/** The looks: their type and colours here, their shapes and density in `src/styles/looks/`. */

export type Theme = 'light' | 'dark';
export type Neutrals = Record<'paper' | 'ground' | 'soft' | 'muted' | 'ink', string>;

interface Look extends Record<Theme, Neutrals> {
  /** Packages of Fontsource, with variable weights. */
  fonts: Record<'headings' | 'text', string>;
  headingWeight: number;
  /** In pixels, for panels and pictures. */
  radius: number;
  /** Whether buttons are round whatever the radius, unless the owner sets one. */
  hasPills: boolean;
  services: 'list' | 'cards';
}

export const LOOKS = {
  editorial: {
    fonts: { headings: 'familjen-grotesk', text: 'familjen-grotesk' },
    headingWeight: 600,
    radius: 0,
    hasPills: true,
    services: 'list',
    light: { paper: '#f7f4ed', ground: '#ebe6da', soft: '#d3ccbb', muted: '#5d584c', ink: '#1a1814' },
    dark: { paper: '#151411', ground: '#211f1b', soft: '#454036', muted: '#aaa496', ink: '#f1ede4' },
  },
  gallery: {
    fonts: { headings: 'outfit', text: 'outfit' },
    headingWeight: 350,
    radius: 24,
    hasPills: true,
    services: 'cards',
    light: { paper: '#ffffff', ground: '#f2f1f4', soft: '#dddbe1', muted: '#5e5b66', ink: '#111013' },
    dark: { paper: '#0b0a0d', ground: '#1a181e', soft: '#38353f', muted: '#a8a4b2', ink: '#f6f5f8' },
  },
  classic: {
    fonts: { headings: 'source-serif-4', text: 'instrument-sans' },
    headingWeight: 500,
    radius: 2,
    hasPills: false,
    services: 'cards',
    light: { paper: '#fbfcfd', ground: '#eaeff4', soft: '#c9d3de', muted: '#4a5868', ink: '#0f2033' },
    dark: { paper: '#0b1622', ground: '#132538', soft: '#2f4660', muted: '#a2b3c6', ink: '#edf2f7' },
  },
} satisfies Record<string, Look>;

export type LookName = keyof typeof LOOKS;
