/** Draws docs/looks.png: the top of the home page in each look, with an accent of its own. Run `node scripts/looks.ts`. */
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { parseDocument } from 'yaml';
import type { LookName } from '../src/site/brand/looks.ts';
import { withBrowser } from './chromium.ts';

const ACCENTS: Record<LookName, string> = { editorial: '#e8431a', gallery: '#6b4df6', classic: '#14406b' };
const PAGE = { width: 1280, height: 1640 };
const WIDTH = 640;
const GAP = 20;

/** Stands in for the photo that the gallery look is made for. */
const DUSK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1500 1000">
<path fill="#ffb98a" d="M0 0h1500v1000H0z"/><circle fill="#ffe9b8" cx="1080" cy="300" r="170"/>
<path fill="#f0789a" d="M0 330Q260 150 560 320T1500 340V1000H0z"/>
<path fill="#9d5cf0" d="M0 470Q380 300 760 450T1500 400V1000H0z"/>
<path fill="#5a3bd6" d="M0 520Q400 680 860 560T1500 640V1000H0z"/></svg>`;

function openWithPicture(folder: string): void {
  writeFileSync(`${folder}/dusk.svg`, DUSK);
  const sections = 'sections: [{ type: hero, layout: full, picture: dusk.svg, alt: Hills }, { type: services }]';
  const [, frontMatter] = readFileSync(`${folder}/en.md`, 'utf8').split(/^---$/m);
  writeFileSync(`${folder}/en.md`, `---${frontMatter}${sections}\n---`);
}

function build(look: string, accent: string): string {
  const CONTENT_DIR = `.cache/looks/${look}/content`;
  const OUT_DIR = `.cache/looks/${look}/dist`;
  rmSync(CONTENT_DIR, { recursive: true, force: true });
  cpSync('content', CONTENT_DIR, { recursive: true });
  const config = parseDocument(readFileSync('content/site.yaml', 'utf8'));
  config.setIn(['brand', 'look'], look);
  config.setIn(['brand', 'accent'], accent);
  writeFileSync(`${CONTENT_DIR}/site.yaml`, String(config));
  if (look === 'gallery') openWithPicture(`${CONTENT_DIR}/pages/home`);
  const env = { ...process.env, CONTENT_DIR, OUT_DIR, SITE_URL: 'https://looks.example' };
  execFileSync(process.execPath, ['src/commands/bin.js', 'build'], { env, stdio: 'inherit' });
  return OUT_DIR;
}

async function photograph(browser: Browser, outDir: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: PAGE, reducedMotion: 'reduce' });
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = outDir + pathname.replace(/\/$/, '/index.html');
    if (pathname !== '/') return route.fulfill({ path });
    // On a busy machine an optional font comes too late. The policy would refuse the changed style.
    const html = readFileSync(path, 'utf8').replaceAll('font-display:optional', 'font-display:block');
    return route.fulfill({ contentType: 'text/html', body: html.replace('Content-Security-Policy', '') });
  });
  await page.goto('https://looks.example/');
  return sharp(await page.screenshot())
    .resize(WIDTH)
    .toBuffer();
}

const folders = Object.entries(ACCENTS).map(([look, accent]) => build(look, accent));
const shots = await withBrowser({ webmcp: false }, (browser) =>
  Promise.all(folders.map((folder) => photograph(browser, folder))),
);
await sharp(shots, { join: { across: shots.length, shim: GAP, background: '#8c8c8c' } })
  .png({ palette: true, dither: 0 })
  .toFile('docs/looks.png');
