/** What a first visit downloads. The tests hold the same measure to the same budgets. */
import { gzipSync } from 'node:zlib';
import type { Browser, Response } from '@playwright/test';
import { withFreshPage } from '../browser.ts';

export const BUDGETS = {
  home: { total: 50_000, javascript: 4_000 },
  contact: { total: 65_000, javascript: 20_000 },
};

/** Other titles and a longer page count cost a few bytes; anything per post costs more. */
export const GROWTH_ALLOWANCE = 200;

/** Gzipped bytes. `data` is the JSON inside the page, and `total` is everything but `images`. */
export type Weight = Record<'html' | 'data' | 'css' | 'javascript' | 'fonts' | 'images' | 'total', number>;

/** Whatever else a page fetches is data. */
const COLUMNS: Record<string, keyof Weight> = {
  stylesheet: 'css',
  script: 'javascript',
  font: 'fonts',
};

const DATA_BLOCK = /<script[^>]*\stype="application\/(ld\+)?json"[^>]*>.*?<\/script>/gs;
const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>.*?<\/script>/gs;

/** A file that gzip would not shrink, such as a font, is sent as it is. */
const packed = (body: Buffer | string): number => Math.min(gzipSync(body).length, Buffer.byteLength(body));

/** Each inline part weighs what it adds to the gzipped page, so the three add up to the page. */
function splitPage(page: string): Partial<Weight> {
  const withoutData = page.replace(DATA_BLOCK, '');
  const html = packed(withoutData.replace(INLINE_SCRIPT, ''));
  return { html, javascript: packed(withoutData) - html, data: packed(page) - packed(withoutData) };
}

async function weighResponse(response: Response): Promise<Partial<Weight>> {
  if (!response.ok()) throw new Error(`${response.url()} answered ${response.status()}`);
  const type = response.request().resourceType();
  if (type === 'document') return splitPage(await response.text());
  const isImage = response.headers()['content-type']?.startsWith('image/');
  return { [isImage ? 'images' : (COLUMNS[type] ?? 'data')]: packed(await response.body()) };
}

export const weighFirstVisit = (browser: Browser, url: string): Promise<Weight> =>
  withFreshPage(browser, async (page) => {
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(url, { waitUntil: 'networkidle' });
    if ((await page.webmcp.tools()).length === 0) throw new Error(`${url} registered no tool`);

    const weight = { html: 0, data: 0, css: 0, javascript: 0, fonts: 0, images: 0, total: 0 };
    for (const [column, bytes] of (await Promise.all(responses.map(weighResponse))).flatMap(Object.entries)) {
      weight[column as keyof Weight] += bytes;
      if (column !== 'images') weight.total += bytes;
    }
    return weight;
  });
