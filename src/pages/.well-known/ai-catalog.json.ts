import type { APIRoute } from 'astro';
import { catalog } from '../../discovery/catalog.ts';
import { jsonResponse } from '../../discovery/responses.ts';
import { site } from '../../site/current.ts';
import { aiCatalog } from '../../webmcp/discovery/catalogs.ts';

export const GET: APIRoute = () => jsonResponse(aiCatalog(catalog(site)));
