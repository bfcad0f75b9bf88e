/** The lists from which Astro makes its routes: one tree for all languages. */
import { allPages, routeOf } from '../site/addresses.ts';
import { site } from '../site/current.ts';
import type { Locale, Page } from '../site/types.ts';

export interface Route<Props> {
  params: Record<string, string | undefined>;
  props: Props;
}

export const perLanguage = (): Route<{ locale: Locale }>[] =>
  site.locales.map((locale) => ({ params: { language: routeOf(site, locale.root) }, props: { locale } }));

export const perPage = (): Route<{ locale: Locale; page: Page }>[] =>
  allPages(site).map((props) => ({ params: { path: routeOf(site, props.page.path) }, props }));
