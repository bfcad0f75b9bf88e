import type { APIRoute } from 'astro';
import { searchIndex } from '../../discovery/search-index.ts';

export { perLanguage as getStaticPaths } from '../../site/routes.ts';

export const GET: APIRoute = ({ props }) => Response.json(searchIndex(props.edition));
