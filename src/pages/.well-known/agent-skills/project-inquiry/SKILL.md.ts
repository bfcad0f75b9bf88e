import type { APIRoute } from 'astro';
import { skillMarkdown } from '../../../../discovery/skill.ts';
import { textResponse } from '../../../../discovery/responses.ts';
import { site } from '../../../../site/current.ts';

export const GET: APIRoute = () => textResponse(skillMarkdown(site));
