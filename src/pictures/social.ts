/** The picture that shows when a page is shared. */
import type { OverlayOptions, Region, Sharp } from 'sharp';
import type { Locale, Page, Picture, Site } from '../site/types.ts';
import { cached, hashOf, type GeneratedPicture } from './cache.ts';
import { box, drawable, drawBoxes, letteringOf, type Box } from './lettering.ts';
import { coloursOf, isWordmark, logoOf, openPicture } from './source.ts';

export const SOCIAL_SIZE = { width: 1200, height: 630 };
const PANEL = 470;
const MARGIN = 64;
const LOGO = 44;
const WORDMARK: [number, number] = [480, 72];

function layout(site: Site, headline: string, hasPicture: boolean): Box {
  const { paper, ground, ink, muted, accent } = coloursOf(site);
  const logo = logoOf(site);
  const longestWord = Math.max(...headline.split(/[ -]/).map(({ length }) => length), 1);
  const fontSize = Math.round(Math.max(40, Math.min(84, 1150 / longestWord, 500 / Math.sqrt(headline.length || 1))));
  return box({ ...SOCIAL_SIZE, background: paper, color: ink }, [
    box(
      { flexDirection: 'column', justifyContent: 'space-between', width: SOCIAL_SIZE.width - PANEL, padding: MARGIN },
      [
        box(
          { fontSize: 34, height: LOGO, alignItems: 'center', paddingLeft: logo ? LOGO + 14 : 0 },
          isWordmark(logo) ? '' : drawable(site.config.name, site),
        ),
        box(
          { display: 'block', fontSize, lineHeight: 1.02, letterSpacing: '-0.03em', lineClamp: 6, textWrap: 'balance' },
          headline,
        ),
        box({ fontSize: 24, color: muted, alignItems: 'center', gap: 12 }, [
          box({ width: 18, height: 18, borderRadius: 9, background: accent }),
          box({}, new URL(site.origin).host),
        ]),
      ],
    ),
    box({ width: PANEL, flexShrink: 0, background: hasPicture ? ground : accent }),
  ]);
}

/** The part of a photo that fills the panel, around its focal point. */
function cropOf({ width, height, focus: [x, y] = [50, 50] }: Picture): Region {
  const scale = Math.min(width / PANEL, height / SOCIAL_SIZE.height);
  const size = { width: Math.floor(PANEL * scale) || 1, height: Math.floor(SOCIAL_SIZE.height * scale) || 1 };
  return {
    ...size,
    left: Math.floor(((width - size.width) * x) / 100),
    top: Math.floor(((height - size.height) * y) / 100),
  };
}

const pictureOf = ({ picture, sections }: Page): Picture | undefined =>
  picture ?? (sections.find(({ type }) => type === 'hero') as { picture?: Picture } | undefined)?.picture;

export function socialPicture(site: Site, locale: Locale, page: Page): GeneratedPicture {
  const [cover, logo] = [pictureOf(page) ?? pictureOf(locale.home), logoOf(site)];
  const isPhoto = cover && !cover.drawing && !cover.tone && !cover.file.endsWith('.svg');
  const boxes = layout(site, drawable(page.headline, site), Boolean(cover));
  const hash = hashOf([boxes, coloursOf(site), letteringOf(site), cover?.hash, cover?.focus, logo?.hash]);

  async function overlay(image: Sharp, left: number, top: number): Promise<OverlayOptions> {
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { input: data, raw: info, left, top };
  }

  return cached(site.base, `${hash}.${isPhoto ? 'jpg' : 'png'}`, async () => {
    const { width, height } = SOCIAL_SIZE;
    const size = PANEL - 60;
    const whole = { fit: 'contain', background: 'transparent' } as const;
    const [logoWidth, logoHeight] = isWordmark(logo) ? WORDMARK : [LOGO, LOGO];
    const overlays = [
      logo &&
        overlay(
          openPicture(site, logo, { ground: 'paper' }).resize(logoWidth, logoHeight, { ...whole, position: 'left' }),
          MARGIN,
          MARGIN,
        ),
      cover &&
        (isPhoto
          ? overlay(openPicture(site, cover).extract(cropOf(cover)).resize(PANEL, height), width - PANEL, 0)
          : overlay(openPicture(site, cover).resize(size, size, whole), width - PANEL + 30, (height - size) / 2)),
    ].flatMap((one) => one ?? []);
    const drawn = (await drawBoxes(site, boxes, width, height)).composite(await Promise.all(overlays));
    return (isPhoto ? drawn.jpeg({ quality: 88 }) : drawn.png()).toBuffer();
  });
}
