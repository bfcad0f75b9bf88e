/** Every file that is no page: what agents and crawlers read, and in development the pictures and fonts. */
import type { APIRoute, GetStaticPaths } from 'astro';
import { discoveryFiles } from '../discovery/files.ts';
import { DOCUMENT_TYPES } from '../hosting/headers.ts';
import { backdropsOf } from '../pictures/backdrops.ts';
import { generatedFiles } from '../pictures/index.ts';
import { addHandWrittenPages } from '../integration/hand-written-pages.ts';
import { site } from '../site/current.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  await addHandWrittenPages();
  const files = new Map<string, () => unknown>(discoveryFiles(site));
  if (import.meta.env.MODE === 'development') {
    for (const { path, draw } of generatedFiles(site, backdropsOf(site))) files.set(path, draw);
  }

  return [...files].map(([path, write]) => {
    const dot = path.lastIndexOf('.');
    return { params: { name: path.slice(site.base.length, dot), format: path.slice(dot + 1) }, props: { write } };
  });
};

// A build keeps only the body. The type is for the development server.
export const GET: APIRoute = async ({ params, props }) => {
  const type = DOCUMENT_TYPES[params.format as keyof typeof DOCUMENT_TYPES];
  return new Response(await props.write(), { headers: type ? { 'Content-Type': type } : {} });
};
