/** How the build and its pages grow with the content. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { allPages } from '../../../src/site/addresses.ts';
import type { Site } from '../../../src/site/types.ts';
import { withBrowser } from '../browser.ts';
import { GROWTH_ALLOWANCE, weighFirstVisit } from '../people/weight.ts';
import { figure, kilobytes, megabytes, progress, table, targetTable, type Target } from '../report.ts';
import { sum } from '../statistics.ts';
import { build, pictureCacheOf, whileServing, WORKSPACE, type Subject } from '../workspace.ts';
import { growContent } from './grow.ts';

const SIZES = [100, 1000];

interface Measured {
  pages: number;
  seconds: number;
  peak: number;
  pictures: number;
  rebuildSeconds: number;
  redrawn: number;
  weights: number[];
}

/** A picture that is drawn again is written again. */
function stampsOfPictures(name: string): string[] {
  const folder = pictureCacheOf(name);
  return readdirSync(folder).map((file) => `${file} ${statSync(join(folder, file)).mtimeMs}`);
}

async function weighPages(outDir: string, paths: string[]): Promise<number[]> {
  const { result } = await whileServing(outDir, (origin) =>
    withBrowser({ webmcp: true }, (browser) =>
      Promise.all(paths.map((path) => weighFirstVisit(browser, origin + path))),
    ),
  );
  return result.map(({ total }) => total);
}

async function measureSite(site: Site, paths: string[], contentDir?: string): Promise<Measured> {
  const pages = allPages(site).length;
  const name = `${pages}-pages`;
  progress(`Building ${figure(pages)} pages, twice`);
  const { outDir, seconds, peak } = await build(name, contentDir);
  const drawn = new Set(stampsOfPictures(name));
  const { seconds: rebuildSeconds } = await build(name, contentDir);
  const redrawn = stampsOfPictures(name).filter((stamp) => !drawn.has(stamp)).length;
  return {
    pages,
    seconds,
    peak,
    pictures: drawn.size,
    rebuildSeconds,
    redrawn,
    weights: await weighPages(outDir, paths),
  };
}

function growthTargets(small: Measured, large: Measured): Target[] {
  const factor = (measure: 'pages' | 'seconds' | 'peak'): number => large[measure] / small[measure];
  const linear = (title: string, measure: 'seconds' | 'peak'): Target => [
    `${title} grows no faster than the pages`,
    `× ${figure(factor(measure), 1)} for × ${figure(factor('pages'), 1)}`,
    factor(measure) <= factor('pages'),
  ];
  const growth = Math.max(...large.weights.map((bytes, index) => bytes - small.weights[index]!));
  return [
    linear('Build time', 'seconds'),
    linear('Memory', 'peak'),
    [
      `No page gains over ${GROWTH_ALLOWANCE} bytes from ${figure(small.pages)} to ${figure(large.pages)} pages`,
      `at most ${figure(growth)} bytes`,
      growth <= GROWTH_ALLOWANCE,
    ],
  ];
}

export async function timeBuilds({ site }: Subject): Promise<string[]> {
  const [{ home, contact, pages, posts }] = site.locales;
  const weighed = Object.entries({
    Home: home,
    Contact: contact,
    Blog: pages.get('blog'),
    'Newest post': posts[0],
  }).flatMap(([title, page]) => (page ? { title, path: page.path } : []));
  const paths = weighed.map(({ path }) => path);

  const sites = [await measureSite(site, paths)];
  for (const size of SIZES.filter((size) => size > allPages(site).length)) {
    const folder = join(WORKSPACE, `content-${size}`);
    sites.push(await measureSite(await growContent(folder, size), paths, folder));
  }

  const [small, large] = sites.slice(-2);
  const redrawn = sum(sites.map((one) => one.redrawn));
  const furtherPage = ({ seconds, pages }: Measured, smaller?: Measured): string =>
    smaller ? `${figure((1000 * (seconds - smaller.seconds)) / (pages - smaller.pages))} ms` : '';
  return [
    table(
      ['Pages', 'Cold build', 'Per page', 'Per further page', 'Peak memory', 'Pictures drawn', 'Rebuild', 'Redrawn'],
      sites.map((one, index) => [
        ...[figure(one.pages), `${figure(one.seconds, 1)} s`, `${figure((1000 * one.seconds) / one.pages)} ms`],
        ...[furtherPage(one, sites[index - 1]), megabytes(one.peak), figure(one.pictures)],
        ...[`${figure(one.rebuildSeconds, 1)} s`, figure(one.redrawn)],
      ]),
      0,
    ),
    table(
      ['Pages', ...weighed.map(({ title }) => title)],
      sites.map((one) => [figure(one.pages), ...one.weights.map(kilobytes)]),
      0,
    ),
    targetTable([
      ...(small && large ? growthTargets(small, large) : []),
      ['A rebuild redraws no picture', figure(redrawn), redrawn === 0],
    ]),
  ];
}
