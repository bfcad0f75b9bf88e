/** The editor in a browser: opening a page, a preview and a publication, and how long visitors wait meanwhile. */
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { allPages } from '../../src/site/addresses.ts';
import type { Site } from '../../src/site/types.ts';
import { withBrowser } from '../chromium.ts';
import { growContent } from './builds.ts';
import { figure, median, progress, table, targetTable } from './figures.ts';
import { longestWaitDuring } from './inquiries.ts';
import { build, pictureCacheOf, SETTINGS, whileServing, WORKSPACE } from './workspace.ts';

/** The sample has more than 50 pages, and so stays as it is. */
const SIZES = [50, 1000];
const ROUNDS = 5;
const PUBLICATIONS = 3;
const PATIENCE_MS = 600_000;

type Timings = Record<
  'firstOpening' | 'firstPreview' | 'opening' | 'preview' | 'publication' | 'rebuild' | 'longestWait',
  number
>;

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const mediansOf = (pairs: [number, number][]): [number, number] => [
  median(pairs.map(([first]) => first)),
  median(pairs.map(([, second]) => second)),
];

async function signIn(page: Page, inbox: string): Promise<void> {
  await page.goto(inbox);
  const answers = {
    key: SETTINGS.INBOX_PASSWORD,
    name: 'Bench',
    email: 'bench@firma.example',
    password: 'a long test password',
  };
  for (const [name, value] of Object.entries(answers)) await page.locator(`[name=${name}]`).fill(value);
  await page.keyboard.press('Enter');
  await page.waitForURL(/done=joined/);
}

async function useEditor(page: Page, origin: string, site: Site, timeRebuild: () => Promise<number>): Promise<Timings> {
  const editor = `${origin}${site.base}_editor/`;
  const { key } = site.locales[0].services[0]!;
  const title = page.getByLabel('Title', { exact: true }).first();
  const publish = page.getByRole('button', { name: 'Publish', exact: true });
  const tab = await page.context().newPage();
  const open = (): Promise<number> => secondsFor(() => page.goto(`${editor}edit/${key}/`).then(() => title.waitFor()));

  let changes = 0;
  /** Each has a change of its own, so none is answered from the one before. */
  async function preview(): Promise<number> {
    const text = `Change number ${++changes}`;
    await title.fill(text);
    await page.getByText('Saved.').waitFor();
    return secondsFor(() =>
      tab.goto(`${editor}preview/?entry=${key}`).then(() => tab.getByText(text).first().waitFor()),
    );
  }

  await signIn(page, `${origin}${site.base}_inbox/`);
  const [firstOpening, firstPreview] = [await open(), await preview()];
  const rounds: [number, number][] = [];
  while (rounds.length < ROUNDS) rounds.push([await open(), await preview()]);

  async function publishChange(): Promise<void> {
    await publish.click();
    await page.getByText('The site is live').waitFor();
  }
  async function review(): Promise<void> {
    await open();
    await preview();
    // A tab in the background is drawn only once a second.
    await page.bringToFront();
    await publish.click();
    await page.locator('ins').waitFor();
  }
  const turns: [number, number][] = [];
  while (turns.length < PUBLICATIONS) {
    await review();
    turns.push([await secondsFor(publishChange), await timeRebuild()]);
  }
  // Apart from those that are timed, as the visitors' inquiries take a share of the machine.
  await review();
  const { longestWait } = await longestWaitDuring(origin, site, publishChange);
  const [[opening, warm], [publication, rebuild]] = [mediansOf(rounds), mediansOf(turns)];
  return { firstOpening, firstPreview, opening, preview: warm, publication, rebuild, longestWait };
}

async function measure(size: number): Promise<Timings & { pages: number }> {
  const name = `editor-${size}`;
  const contentDir = join(WORKSPACE, name, 'content');
  const site = await growContent(contentDir, size);
  const pages = allPages(site).length;
  progress(`Editing a site of ${figure(pages)} pages`);
  const { outDir } = await build(name, contentDir);
  const timeRebuild = async (): Promise<number> => (await build(name, contentDir)).seconds;
  const inBrowser = (origin: string): Promise<Timings> =>
    withBrowser({ webmcp: true }, async (browser) => {
      const context = await browser.newContext({ locale: 'en-GB' });
      context.setDefaultTimeout(PATIENCE_MS);
      return useEditor(await context.newPage(), origin, site, timeRebuild);
    });
  const settings = { CONTENT_DIR: contentDir, PICTURE_CACHE: pictureCacheOf(name) };
  const { result } = await whileServing(outDir, inBrowser, join(WORKSPACE, name, 'data'), settings);
  return { ...result, pages };
}

export async function timeEditor(): Promise<string[]> {
  const all: Awaited<ReturnType<typeof measure>>[] = [];
  for (const size of SIZES) all.push(await measure(size));
  const seconds = (value: number): string => `${figure(value, 2)} s`;
  const rows = Object.entries({
    'Opening a page': 'opening',
    'The same, with the editor not yet running': 'firstOpening',
    'A preview': 'preview',
    'The first preview, straight after that': 'firstPreview',
    'A publication': 'publication',
    'A rebuild, to compare': 'rebuild',
  } as const).map(([label, key]) => [label, ...all.map((one) => seconds(one[key]))]);
  const waits = [
    "A visitor's longest wait during a publication",
    ...all.map(({ longestWait }) => `${figure(longestWait)} ms`),
  ];
  const { preview, publication, rebuild } = all[0]!;
  return [
    table(['Task', ...all.map(({ pages }) => `${figure(pages)} pages`)], [...rows, waits]),
    targetTable([
      ['A preview of the sample in under 2 s', seconds(preview), preview < 2],
      ['Its publication within 2 s more than a rebuild', seconds(publication - rebuild), publication - rebuild <= 2],
    ]),
  ];
}
