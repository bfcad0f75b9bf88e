import type { APIRoute } from 'astro';
import { robotsTxt } from '../discovery/robots.ts';
import { textResponse } from '../discovery/responses.ts';
import { site } from '../site/current.ts';

export const GET: APIRoute = () => textResponse(robotsTxt(site));
