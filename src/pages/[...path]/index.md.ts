import type { APIRoute } from 'astro';
import { markdownTwin } from '../../discovery/page-text.ts';
import { textResponse } from '../../discovery/responses.ts';
import { isListed } from '../../site/addresses.ts';
import { site } from '../../site/current.ts';
import { perPage } from '../../routes/files.ts';

export const getStaticPaths: typeof perPage = async () => (await perPage()).filter(({ props }) => isListed(props.page));

export const GET: APIRoute = ({ props }) => textResponse(markdownTwin(site, props.locale, props.page));
