import type { APIRoute, GetStaticPaths } from 'astro';
import { serviceEntryName } from '../../../discovery/catalog.ts';
import { jsonResponse } from '../../../discovery/responses.ts';
import { SCHEMA_ORG, serviceData } from '../../../discovery/structured-data.ts';
import { site } from '../../../site/current.ts';

export const getStaticPaths: GetStaticPaths = () =>
  site.locales
    .flatMap(({ services }) => services)
    .map((service) => ({ params: { name: serviceEntryName(service) }, props: { service } }));

export const GET: APIRoute = ({ props }) => jsonResponse({ ...SCHEMA_ORG, ...serviceData(site, props.service) });
