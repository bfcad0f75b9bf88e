/** What the build prepares for the tools: their facts, their listings and the search index. */
import type { SiteContext, SiteFacts } from '../agent/context.ts';
import { declarativeListing } from '../agent/declarative-form.ts';
import type { ToolFacts } from '../agent/tool.ts';
import { TOOLS } from '../agent/tools.ts';
import { openIndex } from '../search/engine.ts';
import { absolute, allPages, isListed, servicesById } from '../site/addresses.ts';
import type { Edition, Site } from '../site/types.ts';
import { listingOf, type Listing } from '../webmcp/listings.ts';
import { markdownTwin } from './page-text.ts';
import { searchIndex } from './search-index.ts';

export function siteFacts(site: Site, edition: Edition): SiteFacts {
  const { offer, services } = edition;
  return {
    origin: site.origin,
    contact: edition.details,
    inquiryUrl: edition.contact.path,
    legalUrls: [edition.pages.get('pages/imprint'), edition.privacy].flatMap((page) =>
      page && isListed(page) ? page.path : [],
    ),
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
    notes: Object.fromEntries(
      edition.cases.filter(({ example }) => example).map(({ path }) => [path, edition.text.cases.exampleNote]),
    ),
    paths: allPages(site).flatMap(({ page }) => (isListed(page) ? page.path : [])),
    inquiryPaths: site.editions.map(({ contact }) => contact.path),
  };
}

// Every page asks for these, and they grow with the site.
const factsByEdition = new WeakMap<Edition, ToolFacts>();

export function toolFacts(site: Site, edition: Edition): ToolFacts {
  const facts = factsByEdition.get(edition) ?? { site: siteFacts(site, edition), offer: edition.offer };
  factsByEdition.set(edition, facts);
  return facts;
}

/** `pages` are paths, or `*` alone. */
export type ToolListing = Listing & { pages: string[] };

/** The tools that pages register, and the form. */
export function allTools(site: Site, edition: Edition): ToolListing[] {
  const facts = toolFacts(site, edition);
  const paths = allPages(site).flatMap((one) => (one.edition === edition ? one.page.path : []));
  return [
    ...TOOLS.map((tool) => ({
      ...listingOf(tool, facts),
      pages: tool.pages ? paths.filter((path) => tool.pages?.(path, facts)) : ['*'],
    })),
    { ...declarativeListing(edition), pages: [edition.contact.path] },
  ];
}

/** Lets tools run outside a browser, as if on the home page. */
export function offlineContext(site: Site, edition: Edition): SiteContext {
  return {
    site: siteFacts(site, edition),
    pageUrl: absolute(site, edition.root),
    loadSearch: async () => openIndex(searchIndex(site, edition)),
    async loadText(path) {
      const found = allPages(site).find(({ page }) => page.path === path)!;
      return markdownTwin(site, found.edition, found.page);
    },
    navigate: () => {},
  };
}
