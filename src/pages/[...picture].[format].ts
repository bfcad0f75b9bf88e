import type { APIRoute, GetStaticPaths } from 'astro';
import { generatedPictures } from '../pictures/index.ts';
import { site } from '../site/current.ts';

export const getStaticPaths: GetStaticPaths = () =>
  generatedPictures(site).map(({ path, draw }) => {
    const [picture, format] = path.slice(site.base.length).split('.');
    return { params: { picture, format }, props: { draw } };
  });

export const GET: APIRoute = async ({ props }) => new Response(await props.draw());
