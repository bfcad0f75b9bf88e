/**
 * How wide the header must be for each of its layouts. That depends on the owner's words, so the build measures them
 * and writes the widths into the stylesheet. The header then never wraps, and needs no script.
 */
import { languageName } from '../addresses.ts';
import type { Locale, Site } from '../types.ts';
import { widthInEms } from './fonts.ts';
import { isWordmark } from './logo.ts';

/** In rem, as Header.astro and the looks set them at the most. */
const SIZES = { button: 1, brand: 1.45, icon: 2.75, buttonFrame: 3, groupArrow: 1.1 };
/** The menu's entries move closer together before they fold away. */
const TIGHT = { text: 1, gap: 1 };
const ROOMY = { text: 1.125, gap: 1.75 };
/** A font is measured in its regular weight, and these words are bolder. */
const BOLDER = 1.05;

const sum = (widths: number[]): number => widths.reduce((total, width) => total + width, 0);

function widthsIn({ fonts, config, logo, logoDark, locales }: Site, locale: Locale): Record<string, number> {
  const words = (text: string, size: number, font = fonts.text): number => widthInEms(text, font) * size * BOLDER;
  const button = ({ title }: { title: string }): number => words(title, SIZES.button) + SIZES.buttonFrame;
  const entry = (title: string, { text, gap } = TIGHT): number => words(title, text) + gap;
  const { inquiry, buttons, phone } = locale.header;

  const mark = logo ?? logoDark;
  const name = words(config.name, SIZES.brand, fonts.headings) + (mark ? SIZES.icon : 0);
  const brand = mark && isWordmark(mark) ? Math.min(16, (2.5 * mark.width) / mark.height) + 0.5 : name;
  const labelled = brand + TIGHT.gap + button(inquiry) + 2 * SIZES.icon;
  const withExtras = labelled + sum(buttons.map(button)) + (phone ? entry(phone.title) + 0.5 : 0);
  const menu = (sizes: typeof TIGHT): number[] => [
    ...locale.navigation.header.map(
      ({ title, items }) => entry(title, sizes) + (items.length > 0 ? SIZES.groupArrow : 0),
    ),
    ...locales.filter((other) => other !== locale).map(({ language }) => entry(languageName(language), sizes)),
  ];
  // The theme switch takes the place of the menu's button.
  return {
    labelled,
    withExtras,
    unfolded: withExtras + sum(menu(TIGHT)),
    roomy: withExtras + sum(menu(ROOMY)) + ROOMY.gap,
  };
}

/** As Tailwind's variants. The widest language decides, so that all have the same header. */
export function headerVariants(site: Site): string {
  const all = site.locales.map((locale) => widthsIn(site, locale));
  const variant = (name: string, comparison: string, layout: string): string => {
    const width = Math.ceil(Math.max(...all.map((widths) => widths[layout]!)));
    return `@custom-variant ${name} (@container masthead (width ${comparison} ${width}rem));`;
  };
  return [
    variant('labelled', '>=', 'labelled'),
    variant('with-extras', '>=', 'withExtras'),
    variant('folded', '<', 'unfolded'),
    variant('unfolded', '>=', 'unfolded'),
    variant('roomy', '>=', 'roomy'),
  ].join('');
}
