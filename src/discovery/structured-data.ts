/** schema.org data, for the pages and for the catalog's service files. */
import { picturePath } from '../pictures/responsive.ts';
import { socialPicture } from '../pictures/social.ts';
import { absolute, trailOf } from '../site/addresses.ts';
import { priceLabel } from '../site/format.ts';
import { kindOf } from '../site/sections.ts';
import type { Locale, Page, ServicePage, Site } from '../site/types.ts';
import { pricesOf, writerFor } from './writer.ts';

export const SCHEMA_ORG = { '@context': 'https://schema.org' };

function organisation(site: Site): object {
  const { name, contact, legal, social } = site.config;
  const { street, postalCode, city, country } = contact.address;
  return {
    '@type': 'Organization',
    '@id': absolute(site, `${site.base}#organization`),
    name,
    legalName: legal.name,
    url: absolute(site, site.base),
    logo: absolute(site, `${site.base}icon-512.png`),
    email: contact.email,
    telephone: site.locales[0].details.phonePieces.find(({ link }) => link)?.text,
    vatID: legal.vatId,
    sameAs: social.length > 0 ? social.map((one) => (typeof one === 'string' ? one : one.link)) : undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: street,
      postalCode,
      addressLocality: city,
      addressCountry: country,
    },
  };
}

const imageOf = (site: Site, locale: Locale, page: Page): string =>
  absolute(
    site,
    page.picture && !page.picture.drawing ? picturePath(site, page.picture) : socialPicture(site, locale, page).path,
  );

export function serviceData(site: Site, locale: Locale, service: ServicePage): object {
  const url = absolute(site, service.path);
  const text = locale.text.service;
  const priceSpecification = pricesOf(service, site);
  const byTheUnit = locale.questionnaire.ownFields
    .filter(
      ({ byUnit, name, services }) =>
        byUnit && name !== service.byUnit?.field && (services?.includes(service.id) ?? true),
    )
    .map(({ label, hint, byUnit }) => ({ name: label, summary: hint, byUnit }));
  const addOns = [...service.features, ...byTheUnit].map((extra) => ({
    '@type': 'Offer',
    name: extra.name,
    description: extra.summary,
    priceSpecification: pricesOf(extra, site),
  }));
  return {
    '@type': 'Service',
    '@id': `${url}#service`,
    name: service.title,
    description: service.summary,
    url,
    image: imageOf(site, locale, service),
    provider: organisation(site),
    offers: priceSpecification && {
      '@type': 'Offer',
      name: priceLabel(service, text),
      description: text.priceNote,
      priceSpecification,
      addOn: addOns.length ? addOns : undefined,
    },
  };
}

export function structuredData(site: Site, locale: Locale, page: Page): object[] {
  const trail = trailOf(locale, page).map(({ name, path }, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: absolute(site, path),
  }));
  const all = [
    (page.kind === 'home' || page.kind === 'contact') && organisation(site),
    page.kind === 'service' && serviceData(site, locale, page),
    page.kind === 'post' && {
      '@type': 'BlogPosting',
      headline: page.title,
      description: page.summary,
      url: absolute(site, page.path),
      datePublished: page.date,
      dateModified: page.updated,
      image: imageOf(site, locale, page),
      inLanguage: page.language,
      author: page.authors.length > 0 ? page.authors.map((name) => ({ '@type': 'Person', name })) : organisation(site),
    },
    page.kind === 'case' && {
      '@type': 'CreativeWork',
      name: page.title,
      description: page.summary,
      image: imageOf(site, locale, page),
      creator: { '@id': absolute(site, `${site.base}#organization`) },
      sourceOrganization: page.client && { '@type': 'Organization', name: page.client },
    },
    ...page.sections.flatMap((section) =>
      kindOf(section, site.kinds).structuredData?.(section, writerFor(site, locale, page)),
    ),
    trail.length > 0 && { '@type': 'BreadcrumbList', itemListElement: trail },
  ];
  return all.flatMap((data) => (data ? { ...SCHEMA_ORG, ...data } : []));
}
