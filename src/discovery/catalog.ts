/** What the catalogs list: each service in each language, and the skill. */
import { absolute } from '../site/addresses.ts';
import type { ServicePage, Site } from '../site/types.ts';
import type { Catalog } from '../webmcp/discovery/catalogs.ts';
import { inquirySkill } from './skill.ts';

/** Names the service's JSON-LD file, and its entry. */
export const serviceEntryName = ({ id, language }: ServicePage): string => `${id}.${language.toLowerCase()}`;

export function catalog(site: Site): Catalog {
  const resources = site.locales
    .flatMap((locale) => locale.services)
    .map((service) => ({
      name: serviceEntryName(service),
      kind: 'service',
      title: service.title,
      description: service.summary,
      url: absolute(site, `${site.base}.well-known/services/${serviceEntryName(service)}.jsonld`),
      queries: service.queries,
      metadata: { page: absolute(site, service.path), language: service.language },
    }));
  return { origin: site.origin, title: site.config.name, resources, skill: inquirySkill(site) };
}
