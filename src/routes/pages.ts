/** The lists from which Astro makes its routes: one tree for all languages. */
import { allPages, routeOf } from '../site/addresses.ts';
import { site } from '../site/current.ts';
import type { Edition, Page } from '../site/types.ts';

export interface Route<Props> {
  params: Record<string, string | undefined>;
  props: Props;
}

export const perLanguage = (): Route<{ edition: Edition }>[] =>
  site.editions.map((edition) => ({ params: { language: routeOf(site, edition.root) }, props: { edition } }));

export const perPage = (): Route<{ edition: Edition; page: Page }>[] =>
  allPages(site).map((props) => ({ params: { path: routeOf(site, props.page.path) }, props }));
