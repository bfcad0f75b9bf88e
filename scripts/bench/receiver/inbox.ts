/** The inbox's first page, with few inquiries and with many. */
import { join } from 'node:path';
import { figure, progress, type Target } from '../report.ts';
import { median } from '../statistics.ts';
import { SETTINGS, whileServing, WORKSPACE, type Subject } from '../workspace.ts';
import { fillDatabase } from './inquiries.ts';

const FEW = 100;
const WARM_UP = 100;
const MEASURED = 300;

export async function timeInbox({ site, outDir }: Subject, fullDir: string, many: number): Promise<Target> {
  progress('Opening the inbox');
  const smallDir = join(WORKSPACE, 'data-small');
  await fillDatabase(smallDir, site.locales[0].questionnaire, FEW);
  const headers = { Authorization: `Basic ${btoa(`:${SETTINGS.INBOX_PASSWORD}`)}` };

  async function time(origin: string): Promise<number> {
    const start = performance.now();
    const page = await (await fetch(`${origin}${site.base}_inbox/`, { headers })).text();
    if (!page.includes('rel="next"')) throw new Error(`This is no full page of the inbox: ${page}`);
    return performance.now() - start;
  }

  const [small, full]: [number[], number[]] = [[], []];
  const takeTurns = (smallOrigin: string) => async (fullOrigin: string) => {
    for (let turn = 0; turn < WARM_UP + MEASURED; turn += 1) {
      small.push(await time(smallOrigin));
      full.push(await time(fullOrigin));
    }
  };
  await whileServing(outDir, (origin) => whileServing(outDir, takeTurns(origin), fullDir), smallDir);

  const [withFew, withMany] = [median(small.slice(WARM_UP)), median(full.slice(WARM_UP))];
  return [
    `The inbox's first page, median of ${MEASURED}: with ${figure(many)} inquiries at most twice the time with ${FEW}`,
    `${figure(withMany, 2)} ms and ${figure(withFew, 2)} ms`,
    withMany <= 2 * withFew,
  ];
}
