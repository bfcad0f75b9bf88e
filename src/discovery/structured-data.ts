/** schema.org data, for the pages and for the catalog's service files. */
import { absolute, trailOf } from '../site/addresses.ts';
import { priceLabel } from '../site/format.ts';
import type { Edition, Figures, Page, ServicePage, Site } from '../site/types.ts';

export const SCHEMA_ORG = { '@context': 'https://schema.org' };

function organisation(site: Site): object {
  const { name, contact, legal } = site.config;
  const { street, postalCode, city, country } = contact.address;
  return {
    '@type': 'Organization',
    '@id': absolute(site, `${site.base}#organization`),
    name,
    legalName: legal.name,
    url: absolute(site, site.base),
    logo: absolute(site, `${site.base}icon-512.png`),
    email: contact.email,
    telephone: contact.phone,
    vatID: legal.vatId,
    address: {
      '@type': 'PostalAddress',
      streetAddress: street,
      postalCode,
      addressLocality: city,
      addressCountry: country,
    },
  };
}

function prices({ price, monthly }: Figures, priceCurrency: string): object[] | undefined {
  const list = [
    price && { '@type': 'PriceSpecification', minPrice: price.from, maxPrice: price.to },
    monthly && { '@type': 'UnitPriceSpecification', minPrice: monthly.from, maxPrice: monthly.to, unitCode: 'MON' },
  ].flatMap((one) => (one ? { ...one, priceCurrency } : []));
  return list.length > 0 ? list : undefined;
}

export function serviceData(site: Site, service: ServicePage): object {
  const { currency } = site.config;
  const url = absolute(site, service.path);
  const text = site.editions.find(({ language }) => language === service.language)?.text.service;
  const priceSpecification = prices(service, currency);
  const addOns = service.features.map((feature) => ({
    '@type': 'Offer',
    name: feature.name,
    description: feature.summary,
    priceSpecification: prices(feature, currency),
  }));
  return {
    '@type': 'Service',
    '@id': `${url}#service`,
    name: service.title,
    description: service.summary,
    url,
    provider: organisation(site),
    offers: priceSpecification && {
      '@type': 'Offer',
      name: text && priceLabel(service, text),
      description: text?.priceNote,
      priceSpecification,
      addOn: addOns.length ? addOns : undefined,
    },
  };
}

export function structuredData(site: Site, edition: Edition, page: Page): object[] {
  const trail = trailOf(edition, page).map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: absolute(site, path),
  }));
  const things = [
    (page.kind === 'home' || page.kind === 'contact') && organisation(site),
    page.kind === 'service' && serviceData(site, page),
    page.kind === 'post' && {
      '@type': 'BlogPosting',
      headline: page.title,
      description: page.summary,
      url: absolute(site, page.path),
      datePublished: page.date,
      inLanguage: page.language,
      author: organisation(site),
    },
    trail.length > 0 && { '@type': 'BreadcrumbList', itemListElement: trail },
  ];
  return things.flatMap((thing) => (thing ? { ...SCHEMA_ORG, ...thing } : []));
}
