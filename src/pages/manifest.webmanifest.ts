import type { APIRoute } from 'astro';
import { webManifest } from '../discovery/web-manifest.ts';
import { jsonResponse } from '../discovery/responses.ts';
import { site } from '../site/current.ts';

export const GET: APIRoute = () => jsonResponse(webManifest(site));
