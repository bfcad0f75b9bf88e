/** Where things are, and which pages belong together. */
import { isPriced } from './format.ts';
import type { Edition, Page, ServicePage, Site } from './types.ts';

export const absolute = (site: Site, path: string): string => new URL(path, site.origin).href;

export const twinPath = (page: Page): string => `${page.path}index.md`;

export const receiverPath = (site: Site): string => `${site.base}api/inquiries`;

/** A path as a route parameter: without the base and the closing slash. */
export const routeOf = (site: Site, path: string): string | undefined =>
  path.slice(site.base.length).replace(/\/$/, '') || undefined;

export function allPages(site: Site): { page: Page; edition: Edition }[] {
  return site.editions.flatMap((edition) => [...edition.pages.values()].map((page) => ({ page, edition })));
}

/** Whether search engines should list it; such a page also has a Markdown twin. */
export const isListed = (page: Page): boolean => page.kind !== 'thanks';

/** The page in every language that has it, its own included. */
export function translationsOf(site: Site, page: Page): Page[] {
  return site.editions.flatMap(({ pages }) => pages.get(page.key) ?? []);
}

/** The home page, the list that the page belongs to, and the page. */
export function trailOf(edition: Edition, page: Page): { name: string; path: string }[] {
  if (page === edition.home) return [];
  const parent = page.parent ? edition.pages.get(page.parent) : undefined;
  return [
    { name: edition.text.layout.home, path: edition.root },
    ...[parent, page].flatMap((one) => (one ? { name: one.title, path: one.path } : [])),
  ];
}

export function servicesById(edition: Edition, ids: string[]): Edition['services'] {
  return ids.flatMap((id) => edition.services.find((service) => service.id === id) ?? []);
}

/** `+49 (0) 541 12-3` dials as `+49541123`. */
export const phoneLink = (phone: string): string => `tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`;

export const hasPrices = ({ services }: Edition): boolean => services.some(isPriced);

export const casesFor = ({ cases }: Edition, { id }: ServicePage): Edition['cases'] =>
  cases.filter(({ services }) => services.includes(id));

/** From a service's page, the form opens with that service chosen. */
export const inquiryPathFor = ({ contact }: Edition, page?: Page): string =>
  page?.kind === 'service' ? `${contact.path}#primaryService=${page.id}` : contact.path;
