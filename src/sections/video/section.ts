import { focus, link, picture } from '../../site/schemas/parts.ts';
import { date, line } from '../../site/schemas/values.ts';
import type { Embed } from '../../site/sections.ts';
import { defineSection } from '../kind.ts';

/** The players that store least about the visitor. */
export function playerFor(address: string): Embed | undefined {
  const { hostname = '', pathname = '', searchParams } = URL.parse(address) ?? {};
  if (/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(hostname)) {
    const id = searchParams?.get('v') ?? pathname.split('/').findLast(Boolean) ?? '';
    const start = parseInt(searchParams?.get('t') ?? '');
    const src = `https://www.youtube-nocookie.com/embed/${id}?autoplay=1${start ? `&start=${start}` : ''}`;
    return /^[\w-]{11}$/.test(id) ? { src, provider: 'YouTube (Google)' } : undefined;
  }
  const [, id, key = searchParams?.get('h')] =
    (/(^|\.)vimeo\.com$/.test(hostname) && /\/(\d+)(?:\/(\w+))?\/?$/.exec(pathname)) || [];
  return id
    ? { src: `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}`, provider: 'Vimeo' }
    : undefined;
}

export default defineSection({
  fields: {
    link: link.describe('A video on YouTube or Vimeo, or a file in public/ such as /film.mp4.'),
    name: line.optional().describe("What the video is. Default: the section's title."),
    picture: picture.optional().describe('Shown until it plays.'),
    focus,
    date: date.optional().describe('When it was published, for search engines.'),
  },
  example: `- type: video
  title: A film
  link: https://vimeo.com/000000000 # or YouTube, or /film.mp4 in public/
  picture: wide.jpg`,
  check: ({ link: { to } }) => [
    !playerFor(to) &&
      !/^\/[^/].*\.(mp4|webm)$/i.test(to) &&
      'link is no video. Give its address on YouTube or Vimeo, or a file in public/ such as /film.mp4',
  ],
  embed: ({ link }) => playerFor(link.to),
  markdown: ({ name, title, link }, write) => write.link(name ?? title ?? write.locale.text.embed.play, link.href),
  structuredData: ({ name, title, link, picture, date }, { page, url, pictureUrl }) => ({
    '@type': 'VideoObject',
    name: name ?? title ?? page.title,
    thumbnailUrl: picture && pictureUrl(picture),
    uploadDate: date,
    ...(playerFor(link.to) ? { embedUrl: playerFor(link.to)?.src } : { contentUrl: url(link.href ?? '') }),
  }),
});
