/** What the build prepares for the tools: their facts, their listings and the search index. */
import { declarativeListing } from '../agent/declarative-form.ts';
import { listTools } from '../agent/listings.ts';
import type { SiteContext, SiteFacts, ToolListing } from '../agent/tool.ts';
import { openIndex } from '../search/engine.ts';
import { absolute, allPages, isListed, servicesById } from '../site/addresses.ts';
import type { Edition, Site } from '../site/types.ts';
import { searchIndex } from './search-index.ts';

export function siteFacts(site: Site, edition: Edition): SiteFacts {
  const { offer, services } = edition;
  return {
    origin: site.origin,
    contact: edition.details,
    inquiryUrl: edition.contact.path,
    currency: offer.currency,
    priceNote: edition.text.service.priceNote,
    services: services.map(({ id, name, summary, path, price, monthly, weeks, packages, features, related }) => ({
      id,
      name,
      summary,
      url: path,
      price,
      monthly,
      weeks,
      packages,
      features,
      related: servicesById(edition, related).map((other) => other.id),
    })),
    offer,
    paths: allPages(site).flatMap(({ page }) => (isListed(page) ? page.path : [])),
    inquiryPaths: site.editions.map(({ contact }) => contact.path),
  };
}

// Every page asks for these, and the facts behind them grow with the site.
const listings = new WeakMap<Edition, ToolListing[]>();

/** The tools that pages register. */
export function registeredTools(site: Site, edition: Edition): ToolListing[] {
  const known = listings.get(edition) ?? listTools(siteFacts(site, edition), edition.offer);
  listings.set(edition, known);
  return known;
}

/** Those, and the form. */
export const allTools = (site: Site, edition: Edition): ToolListing[] => [
  ...registeredTools(site, edition),
  declarativeListing(edition),
];

/** Lets tools run outside a browser, as if on the home page. */
export function offlineContext(site: Site, edition: Edition): SiteContext {
  return {
    site: siteFacts(site, edition),
    pageUrl: absolute(site, edition.root),
    loadSearch: async () => openIndex(searchIndex(site, edition)),
    navigate: () => {},
  };
}
