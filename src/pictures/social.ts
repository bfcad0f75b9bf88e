/** The picture that shows when a page is shared. */
import type { OverlayOptions } from 'sharp';
import { paletteOf } from '../site/palette.ts';
import type { Edition, Page, Picture, Site } from '../site/types.ts';
import { cached, hashOf, type GeneratedPicture } from './cache.ts';
import { box, drawBoxes, type Box } from './lettering.ts';
import { isWordmark, openPicture } from './source.ts';

export const SOCIAL_SIZE = { width: 1200, height: 630 };
const PANEL = 470;
const MARGIN = 64;
const LOGO = 44;
const WORDMARK: [number, number] = [480, 72];

function layout(site: Site, headline: string, hasPicture: boolean): Box {
  const { paper, ground, ink, muted, accent } = paletteOf(site.config.brand.accent, 'light');
  const longestWord = Math.max(...headline.split(/[ -]/).map(({ length }) => length));
  const fontSize = Math.round(Math.max(40, Math.min(84, 1150 / longestWord, 500 / Math.sqrt(headline.length))));
  return box({ ...SOCIAL_SIZE, background: paper, color: ink }, [
    box(
      { flexDirection: 'column', justifyContent: 'space-between', width: SOCIAL_SIZE.width - PANEL, padding: MARGIN },
      [
        box(
          { fontSize: 34, height: LOGO, alignItems: 'center', paddingLeft: site.logo ? LOGO + 14 : 0 },
          isWordmark(site.logo) ? '' : site.config.name,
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

export function socialPicture(site: Site, edition: Edition, page: Page): GeneratedPicture {
  const cover = page.picture ?? edition.home.picture;
  const boxes = layout(site, page.headline, Boolean(cover));
  const name = `${hashOf([boxes, site.config.brand.accent, cover?.hash, site.logo?.hash])}.png`;

  async function overlay(picture: Picture, size: [number, number], left: number, top: number): Promise<OverlayOptions> {
    const { data, info } = await openPicture(site, picture, picture === site.logo ? 'paper' : 'ground')
      .resize(...size, {
        fit: 'contain',
        position: picture === site.logo ? 'left' : 'centre',
        background: 'transparent',
      })
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { input: data, raw: info, left, top };
  }

  return cached(site.base, name, async () => {
    const { width, height } = SOCIAL_SIZE;
    const size = PANEL - 60;
    const overlays = await Promise.all([
      ...(site.logo ? [overlay(site.logo, isWordmark(site.logo) ? WORDMARK : [LOGO, LOGO], MARGIN, MARGIN)] : []),
      ...(cover ? [overlay(cover, [size, size], width - PANEL + 30, (height - size) / 2)] : []),
    ]);
    return (await drawBoxes(boxes, width, height)).composite(overlays).png().toBuffer();
  });
}
