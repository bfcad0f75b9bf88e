/** The inbox through HTTP, signed in, with few inquiries and with many. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { receiverPath } from '../../src/site/addresses.ts';
import type { Site } from '../../src/site/types.ts';
import { figure, median, megabytes, progress, table, targetTable } from './figures.ts';
import { fillDatabase, madeUpPhone, madeUpPost, madeUpSurname } from './inquiries.ts';
import { SETTINGS, whileServing, WORKSPACE, type BuiltSite } from './workspace.ts';

const [FEW, MANY] = [100, 100_000];
const WARM_UP = 10;
const MEASURED = 30;
const SEARCH_TARGET_MS = 770;
const POST_PAUSE_MS = 20;

const search = (query: string): string => `?${new URLSearchParams({ q: query })}`;

/** Each page's path, and whether it has to list a lead. */
const PAGES: Record<string, [path: string, listsLeads: boolean]> = {
  'The list': ['', true],
  'Its last page': [`?page=${MANY}`, true],
  'The overview': ['overview/', false],
  'Search: a word that none has': [search('zeppelin'), false],
  'Search: a surname': [search(madeUpSurname(42)), true],
  'Search: a phone number': [search(madeUpPhone(42).replace('+49 ', '0')), true],
  'Search: five words that all have': [search('dealers order by email online'), true],
};
const DOWNLOADS = { JSON: 'export.json', CSV: 'export.csv', Excel: 'export.xlsx', Backup: 'backup/' };

type Open = (path: string) => Promise<Response>;

async function signIn(inbox: string): Promise<Open> {
  const key = SETTINGS.INBOX_PASSWORD;
  const body = new URLSearchParams({ key, name: 'Admin', email: 'admin@firma.example', password: key });
  const joined = await fetch(`${inbox}set-up/`, {
    method: 'POST',
    body,
    headers: { 'Sec-Fetch-Site': 'same-origin' },
    redirect: 'manual',
  });
  const headers = { Cookie: joined.headers.get('set-cookie')?.replace(/;.*/, '') ?? '' };
  return async (path) => {
    const response = await fetch(inbox + path, { headers, redirect: 'manual' });
    if (response.status !== 200) throw new Error(`The inbox answered ${response.status} for "${path}".`);
    return response;
  };
}

async function timePage(open: Open, path: string, listsLeads: boolean): Promise<number> {
  const times: number[] = [];
  while (times.length < WARM_UP + MEASURED) {
    const start = performance.now();
    const page = await (await open(path)).text();
    times.push(performance.now() - start);
    if (page.includes('name="lead"') !== listsLeads) throw new Error(`"${path}" shows the wrong leads: ${page}`);
  }
  return median(times.slice(WARM_UP));
}

/** How long the download takes, and the longest that a visitor who sends an inquiry meanwhile has to wait. */
async function timeDownload(open: Open, path: string, post: () => Promise<void>): Promise<string[]> {
  const start = performance.now();
  let took = 0;
  const download = open(path).then(async ({ body }) => {
    await body!.pipeTo(new WritableStream());
    took = performance.now() - start;
  });
  let longestWait = 0;
  async function keepPosting(): Promise<void> {
    while (!took) {
      const sentAt = performance.now();
      await post();
      longestWait = Math.max(longestWait, performance.now() - sentAt);
      await sleep(POST_PAUSE_MS);
    }
  }
  await Promise.all([download, keepPosting()]);
  return [`${figure(took / 1000, 2)} s`, `${figure(longestWait)} ms`];
}

interface Timings {
  pages: number[];
  downloads: string[][];
}

async function timeAll(origin: string, site: Site): Promise<Timings> {
  const open = await signIn(`${origin}${site.base}_inbox/`);
  async function post(): Promise<void> {
    const body = JSON.stringify(madeUpPost(site.locales[0].questionnaire));
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(origin + receiverPath(site), { method: 'POST', headers, body });
    if (response.status !== 201) throw new Error(`A new inquiry was answered with: ${await response.text()}`);
    await response.json();
  }
  await post();

  const timings: Timings = { pages: [], downloads: [] };
  for (const [path, listsLeads] of Object.values(PAGES)) timings.pages.push(await timePage(open, path, listsLeads));
  for (const path of Object.values(DOWNLOADS)) timings.downloads.push(await timeDownload(open, path, post));
  return timings;
}

export async function timeInbox({ site, outDir }: BuiltSite): Promise<string[]> {
  async function withStored(count: number): Promise<Timings & { peak: number }> {
    progress(`Using the inbox with ${figure(count)} inquiries`);
    const dataDir = join(WORKSPACE, `inbox-${count}`);
    await fillDatabase(dataDir, site.locales[0].questionnaire, count);
    const { result, peak } = await whileServing(outDir, (origin) => timeAll(origin, site), dataDir);
    return { ...result, peak };
  }
  const few = await withStored(FEW);
  const many = await withStored(MANY);

  const names = Object.keys(PAGES);
  const milliseconds = (time = NaN): string => `${figure(time, 1)} ms`;
  const slowestSearch = Math.max(...many.pages.filter((_, row) => names[row]!.startsWith('Search')));
  return [
    table(
      [`Page, median of ${MEASURED}`, `${FEW} inquiries`, figure(MANY)],
      names.map((name, row) => [name, milliseconds(few.pages[row]), milliseconds(many.pages[row])]),
    ),
    table(
      ['Download', `${FEW} inquiries`, "A visitor's longest wait", figure(MANY), "A visitor's longest wait"],
      Object.keys(DOWNLOADS).map((name, row) => [name, ...few.downloads[row]!, ...many.downloads[row]!]),
    ),
    targetTable([
      [
        `Each search of ${figure(MANY)} inquiries within ${SEARCH_TARGET_MS} ms`,
        milliseconds(slowestSearch),
        slowestSearch <= SEARCH_TARGET_MS,
      ],
    ]),
    `The server's peak memory was ${megabytes(few.peak)} and ${megabytes(many.peak)}.`,
  ];
}
