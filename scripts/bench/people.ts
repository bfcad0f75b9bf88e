/** The first visit to the home page and to the contact page. */
import { audit, withBrowser } from '../chromium.ts';
import { kilobytes, median, progress, table, targetTable, type Target } from './figures.ts';
import { BUDGETS, weighFirstVisit, type Weight } from './weight.ts';
import { whileServing, type BuiltSite } from './workspace.ts';

const AUDITS = 3;
const CATEGORIES = {
  performance: 'Performance',
  accessibility: 'Accessibility',
  'best-practices': 'Best practices',
  seo: 'SEO',
};
const COLUMNS: Record<keyof Weight, string> = {
  html: 'HTML',
  data: 'JSON data',
  css: 'CSS',
  javascript: 'JavaScript',
  fonts: 'Fonts',
  total: 'Total',
  images: 'Images, not in the total',
};

interface Visit {
  name: keyof typeof BUDGETS;
  weight: Weight;
  scores: number[];
  shift: number;
}

async function visit(name: Visit['name'], url: string): Promise<Visit> {
  progress(`Weighing and auditing the ${name} page`);
  const weight = await withBrowser({ webmcp: true }, (browser) => weighFirstVisit(browser, url));
  // One after the other, as measurements disturb each other.
  const reports: Awaited<ReturnType<typeof audit>>[] = [];
  while (reports.length < AUDITS) reports.push(await audit(url, Object.keys(CATEGORIES)));
  const scores = Object.keys(CATEGORIES).map((id) =>
    Math.round(100 * median(reports.map(({ categories }) => categories[id]?.score ?? NaN))),
  );
  const shift = Math.max(...reports.map(({ audits }) => audits['cumulative-layout-shift']?.numericValue ?? NaN));
  return { name, weight, scores, shift };
}

const shiftText = (shift: number): string => String(Number(shift.toPrecision(2)));

function targetsOf({ name, weight, scores, shift }: Visit): Target[] {
  const budgets = Object.entries(BUDGETS[name]).map(([key, limit]): Target => {
    const column = key as keyof Weight;
    return [
      `${COLUMNS[column]}, ${name}: at most ${limit / 1000} kB`,
      kilobytes(weight[column]),
      weight[column] <= limit,
    ];
  });
  return [
    ...budgets,
    [`Lighthouse, ${name}: 100 each`, scores.join(', '), scores.every((score) => score === 100)],
    [`Layout shift, ${name}: 0`, shiftText(shift), shift === 0],
  ];
}

export async function measureVisits({ site, outDir }: BuiltSite): Promise<string[]> {
  const [{ home, contact }] = site.locales;
  const { result: visits } = await whileServing(outDir, async (origin) => [
    await visit('home', origin + home.path),
    await visit('contact', origin + contact.path),
  ]);
  const columns = Object.keys(COLUMNS) as (keyof Weight)[];
  return [
    table(
      ['Page', ...Object.values(COLUMNS)],
      visits.map(({ name, weight }) => [name, ...columns.map((column) => kilobytes(weight[column]))]),
    ),
    table(
      ['Page', ...Object.values(CATEGORIES), 'Layout shift'],
      visits.map(({ name, scores, shift }) => [name, ...scores.map(String), shiftText(shift)]),
    ),
    targetTable(visits.flatMap(targetsOf)),
  ];
}
