import type { APIRoute, GetStaticPaths } from 'astro';
import { generatedPictures } from '../pictures/index.ts';
import { withAllPages } from '../routes/files.ts';
import { site } from '../site/current.ts';
import { servedFont } from '../site/fonts.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  await withAllPages();
  const files = new Map(
    Object.values(site.fonts)
      .flat()
      .map((font) => [font.path, () => servedFont(font)]),
  );
  for (const { path, draw } of generatedPictures(site)) files.set(path.slice(site.base.length), draw);
  return [...files].map(([path, read]) => {
    const [name, format] = path.split('.');
    return { params: { name, format }, props: { read } };
  });
};

export const GET: APIRoute = async ({ props }) => new Response(await props.read());
