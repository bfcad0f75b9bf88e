import type { APIRoute } from 'astro';
import { markdownTwin } from '../../discovery/markdown-twin.ts';
import { textResponse } from '../../discovery/responses.ts';
import { isListed } from '../../site/addresses.ts';
import { site } from '../../site/current.ts';
import { perPage } from '../../site/routes.ts';

export const getStaticPaths: typeof perPage = () => perPage().filter(({ props }) => isListed(props.page));

export const GET: APIRoute = ({ props }) => textResponse(markdownTwin(site, props.edition, props.page));
