import type { APIRoute } from 'astro';
import { searchIndex } from '../../discovery/search-index.ts';
import { site } from '../../site/current.ts';

export { perLanguage as getStaticPaths } from '../../routes/files.ts';

export const GET: APIRoute = ({ props }) => Response.json(searchIndex(site, props.locale));
