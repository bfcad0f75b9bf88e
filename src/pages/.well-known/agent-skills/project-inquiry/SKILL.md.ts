import type { APIRoute } from 'astro';
import { inquirySkill } from '../../../../discovery/skill.ts';
import { textResponse } from '../../../../discovery/responses.ts';
import { site } from '../../../../site/current.ts';
import { writeSkill } from '../../../../webmcp/discovery/skill.ts';

export const GET: APIRoute = () => textResponse(writeSkill(inquirySkill(site)));
