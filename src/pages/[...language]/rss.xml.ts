import rss from '@astrojs/rss';
import type { APIRoute } from 'astro';
import { feedOf } from '../../discovery/feed.ts';
import { site } from '../../site/current.ts';
import { perLanguage } from '../../routes/pages.ts';

export const getStaticPaths: typeof perLanguage = () =>
  perLanguage().filter(({ props }) => props.locale.posts.length > 0);

export const GET: APIRoute = ({ props }) => rss(feedOf(site, props.locale));
