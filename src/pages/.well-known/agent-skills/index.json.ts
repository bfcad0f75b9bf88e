import type { APIRoute } from 'astro';
import { inquirySkill } from '../../../discovery/skill.ts';
import { jsonResponse } from '../../../discovery/responses.ts';
import { site } from '../../../site/current.ts';
import { skillsIndex } from '../../../webmcp/discovery/skill.ts';

export const GET: APIRoute = () => jsonResponse(skillsIndex(inquirySkill(site)));
