/** The inbox through HTTP, signed in, with few inquiries and with many. */
import { join } from 'node:path';
import type { Site } from '../../src/site/types.ts';
import { figure, median, megabytes, progress, table, targetTable } from './figures.ts';
import { fillDatabase, longestWaitDuring, madeUpPhone, madeUpSurname } from './inquiries.ts';
import { SETTINGS, whileServing, WORKSPACE, type BuiltSite } from './workspace.ts';

const [FEW, MANY] = [100, 100_000];
const WARM_UP = 10;
const MEASURED = 30;
const SEARCH_TARGET_MS = 770;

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

interface Timings {
  pages: number[];
  downloads: string[][];
}

async function timeAll(origin: string, site: Site): Promise<Timings> {
  const open = await signIn(`${origin}${site.base}_inbox/`);
  const timings: Timings = { pages: [], downloads: [] };
  for (const [path, listsLeads] of Object.values(PAGES)) timings.pages.push(await timePage(open, path, listsLeads));
  for (const path of Object.values(DOWNLOADS)) {
    const download = async (): Promise<void> => (await open(path)).body!.pipeTo(new WritableStream());
    const { seconds, longestWait } = await longestWaitDuring(origin, site, download);
    timings.downloads.push([`${figure(seconds, 2)} s`, `${figure(longestWait)} ms`]);
  }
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
