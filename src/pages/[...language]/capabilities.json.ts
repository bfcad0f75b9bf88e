import type { APIRoute } from 'astro';
import { capabilities } from '../../discovery/capabilities.ts';
import { jsonResponse } from '../../discovery/responses.ts';
import { site } from '../../site/current.ts';

export { perLanguage as getStaticPaths } from '../../routes/files.ts';

export const GET: APIRoute = ({ props }) => jsonResponse(capabilities(site, props.locale));
