/** Wording that the build, the browser and the receiver share. Imports nothing that runs. */
import type { Dictionary, Pricing, Notation, PricedService, Range } from './types.ts';

/** Fills `{name}` placeholders in an interface string. */
export function interpolate(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole: string, key: string) => String(values[key] ?? whole));
}

/** `Budget:`, but `How many products?` as it is. */
export const asLead = (label: string): string => (/[?:？]$/.test(label) ? label : `${label}:`);

/** A day written like `2027-03-31` is that day everywhere. A moment is dated by the local clock. */
export const longDate = (date: string | Date, locale: string): string =>
  new Date(date).toLocaleDateString(locale, {
    dateStyle: 'long',
    timeZone: typeof date === 'string' ? 'UTC' : undefined,
  });

// Making a formatter takes far longer than using one.
const moneyFormats: Record<string, Intl.NumberFormat> = {};

export function formatMoney(amount: number, { locale, currency }: Pick<Notation, 'locale' | 'currency'>): string {
  const options = { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' } as const;
  return (moneyFormats[locale + currency] ??= new Intl.NumberFormat(locale, options)).format(amount);
}

function formatRange({ from, to }: Range, format: (value: number) => string, dash = ' – '): string {
  return from === to ? format(from) : format(from) + dash + format(to);
}

export const isPriced = ({ price, monthly }: Pricing): boolean => Boolean(price ?? monthly);

/** Each figure that is given, in words. */
export function formatFigures(figures: Pricing, notation: Notation): Partial<Record<keyof Pricing, string>> {
  const { price, monthly, weeks } = figures;
  const { locale, units } = notation;
  const money = (amount: number): string => formatMoney(amount, notation);
  return {
    price: price && formatRange(price, money),
    monthly: monthly && interpolate(units.monthly, { amount: formatRange(monthly, money) }),
    weeks:
      weeks &&
      interpolate(weeks.to === 1 ? units.week : units.weeks, {
        count: formatRange(weeks, (n) => n.toLocaleString(locale), '–'),
      }),
  };
}

/** All figures on one line; empty when there are none. */
export function figuresLine(figures: Pricing, notation: Notation): string {
  const { price, monthly, weeks } = formatFigures(figures, notation);
  // Without the plus, the monthly cost would read as an instalment.
  return [price, price && monthly ? `+ ${monthly}` : monthly, weeks].filter(Boolean).join(' · ');
}

/** What a service's price buys: its base package, or one of its packages. */
export const priceLabel = ({ packages }: PricedService, text: Dictionary['service']): string =>
  packages ? text.packages : text.price;

/** A service's figures, with what they buy. */
export function baseFiguresLine(service: PricedService, notation: Notation, text: Dictionary['service']): string {
  const line = figuresLine(service, notation);
  return line && service.price ? `${priceLabel(service, text)}: ${line}` : line;
}

/** Keeps text literal inside generated Markdown. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)/g, '\\$&')
    .replace(/^([ \t]*)([#+=-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, '$1\\$2');
}

/** `from €18,000`, for lists; `undefined` where there is no price. */
export function startingPrice({ price, monthly }: Pricing, notation: Notation): string | undefined {
  const range = price ?? monthly;
  if (!range) return undefined;
  const lowest = formatMoney(range.from, notation);
  const amount = price ? lowest : interpolate(notation.units.monthly, { amount: lowest });
  return range.from === range.to ? amount : interpolate(notation.units.from, { amount });
}
