/** What stands beside a page's text: a service's prices, a case's client, a post's date. */
import { hasPrices } from './addresses.ts';
import { formatFigures, isPriced, priceLabel, say } from './format.ts';
import type { Locale, Page } from './types.ts';

export type Fact = [label: string | undefined, value: string];

export const longDate = (date: string, locale: string): string =>
  new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });

function allFacts(page: Page, locale: Locale): [string | undefined, string | false | undefined][] {
  const { text, questionnaire } = locale;
  if (page.kind === 'case')
    return [
      [text.cases.client, page.client],
      [text.cases.year, page.year],
    ];
  if (page.kind === 'post') {
    const authors = new Intl.ListFormat(text.locale).format(page.authors);
    return [
      [undefined, page.date && longDate(page.date, text.locale)],
      [undefined, authors && say(text.blog.by, { authors })],
    ];
  }
  if (page.kind !== 'service') return [];
  const { price, monthly, weeks } = formatFigures(page, questionnaire);
  return [
    [priceLabel(page, text.service), isPriced(page) ? price : hasPrices(locale) && text.service.onRequest],
    [text.service.monthly, monthly],
    [text.service.weeks, weeks],
  ];
}

export const factsOf = (page: Page, locale: Locale): Fact[] =>
  allFacts(page, locale).flatMap(([label, value]): Fact[] => (value ? [[label, value]] : []));
