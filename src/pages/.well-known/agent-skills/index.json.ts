import type { APIRoute } from 'astro';
import { skillsIndex } from '../../../discovery/skill.ts';
import { jsonResponse } from '../../../discovery/responses.ts';
import { site } from '../../../site/current.ts';

export const GET: APIRoute = () => jsonResponse(skillsIndex(site));
