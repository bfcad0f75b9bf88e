import type { APIRoute } from 'astro';
import { catalog } from '../../discovery/catalog.ts';
import { jsonResponse } from '../../discovery/responses.ts';
import { site } from '../../site/current.ts';
import { ardCatalog } from '../../webmcp/discovery/catalogs.ts';

export const GET: APIRoute = () => jsonResponse(ardCatalog(catalog(site)));
