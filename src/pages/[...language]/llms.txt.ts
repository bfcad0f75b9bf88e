import type { APIRoute } from 'astro';
import { llmsTxt } from '../../discovery/llms.ts';
import { textResponse } from '../../discovery/responses.ts';
import { site } from '../../site/current.ts';

export { perLanguage as getStaticPaths } from '../../routes/files.ts';

export const GET: APIRoute = ({ props }) => textResponse(llmsTxt(site, props.locale));
