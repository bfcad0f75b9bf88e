/** The ARD catalog. The same bytes serve as the AI Catalog. */
import { absolute } from '../site/addresses.ts';
import type { ServicePage, Site } from '../site/types.ts';
import { SKILL_NAME, skillDescription, skillUrl } from './skill.ts';
import { allTools } from './tool-data.ts';

/** Names the service's JSON-LD file, and its entry. */
export const serviceEntryName = ({ id, language }: ServicePage): string => `${id}.${language.toLowerCase()}`;

export function catalog(site: Site): object {
  const { name } = site.config;
  const publisher = `urn:air:${new URL(site.origin).hostname}`;

  // Validators warn about entries that are plain pages, so each service is a schema.org file that links to its page.
  const services = site.editions
    .flatMap((edition) => edition.services)
    .map((service) => ({
      identifier: `${publisher}:${serviceEntryName(service)}:service`,
      displayName: service.title,
      type: 'application/ld+json',
      url: absolute(site, `${site.base}.well-known/services/${serviceEntryName(service)}.jsonld`),
      description: service.summary,
      representativeQueries: service.queries,
      metadata: { page: absolute(site, service.path), language: service.language },
    }));

  const skill = {
    identifier: `${publisher}:${SKILL_NAME}:skill`,
    displayName: `Prepare an inquiry to ${name}`,
    type: 'text/markdown; profile="urn:air:agent-skills"',
    url: skillUrl(site),
    description: skillDescription(site),
    capabilities: allTools(site, site.editions[0]).map((tool) => tool.name),
    representativeQueries: [`request a quote from ${name}`, `estimate what a project with ${name} would cost`],
  };

  return { specVersion: '1.0', host: { displayName: name }, entries: [...services, skill] };
}
