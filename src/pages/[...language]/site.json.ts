import type { APIRoute } from 'astro';
import { siteFacts } from '../../discovery/tool-data.ts';
import { site } from '../../site/current.ts';

export { perLanguage as getStaticPaths } from '../../routes/files.ts';

export const GET: APIRoute = ({ props }) => Response.json(siteFacts(site, props.locale));
