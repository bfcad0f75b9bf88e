/** The receiver under load, on an empty database and on a full one. */
import { join } from 'node:path';
import { receiverPath } from '../../../src/site/addresses.ts';
import { figure, megabytes, percent, progress, table, targetTable, type Target } from '../report.ts';
import { median, percentile } from '../statistics.ts';
import { whileServing, WORKSPACE, type Subject } from '../workspace.ts';
import { syncTime } from './disk.ts';
import { timeInbox } from './inbox.ts';
import { countStored, fillDatabase, madeUpPost } from './inquiries.ts';
import { CONNECTIONS, sendAll } from './load.ts';

const STORED = 100_000;
const ROUNDS = 7;
const WARM_UP = 1000;
const MEASURED = 3000;
const BURST = 250;
const TOLERANCE = 0.2;

type Round = Record<'perSecond' | 'p50' | 'p99' | 'peak', number>;

const COLUMNS: { key: keyof Round; title: string; show(value: number): string }[] = [
  { key: 'perSecond', title: 'Inquiries per second', show: figure },
  { key: 'p50', title: 'p50', show: (value) => `${figure(value, 1)} ms` },
  { key: 'p99', title: 'p99', show: (value) => `${figure(value, 1)} ms` },
  { key: 'peak', title: 'Peak memory', show: megabytes },
];

type Burst = Awaited<ReturnType<typeof sendAll>>;

function summarise(bursts: Burst[], peak: number): Round {
  const latencies = bursts.flatMap((burst) => burst.latencies);
  const seconds = bursts.reduce((total, burst) => total + burst.seconds, 0);
  return { perSecond: latencies.length / seconds, p50: median(latencies), p99: percentile(latencies, 0.99), peak };
}

/** A shared machine's speed drifts by more than the tolerance within seconds, so two servers take short turns. */
async function runRound({ site, outDir }: Subject, emptyDir: string, fullDir: string): Promise<[Round, Round]> {
  const send = (origin: string, length: number): Promise<Burst> =>
    sendAll(
      origin + receiverPath(site),
      Array.from({ length }, () => madeUpPost(site.locales[0].questionnaire)),
    );
  const [empty, full]: [Burst[], Burst[]] = [[], []];

  async function takeTurns(emptyOrigin: string, fullOrigin: string): Promise<void> {
    const servers = [
      { origin: emptyOrigin, bursts: empty },
      { origin: fullOrigin, bursts: full },
    ];
    for (const { origin } of servers) await send(origin, WARM_UP);
    for (let sent = 0; sent < MEASURED; sent += BURST) {
      for (const { origin, bursts } of servers.reverse()) bursts.push(await send(origin, BURST));
    }
  }

  const before = countStored(emptyDir) + countStored(fullDir);
  const serveFull = (emptyOrigin: string): Promise<{ peak: number }> =>
    whileServing(outDir, (fullOrigin) => takeTurns(emptyOrigin, fullOrigin), fullDir);
  const { result, peak } = await whileServing(outDir, serveFull, emptyDir);
  const [confirmed, added] = [2 * (WARM_UP + MEASURED), countStored(emptyDir) + countStored(fullDir) - before];
  if (added !== confirmed) throw new Error(`${confirmed} inquiries were confirmed, ${added} stored.`);
  return [summarise(empty, peak), summarise(full, result.peak)];
}

export async function loadReceiver(subject: Subject): Promise<string[]> {
  progress(`Storing ${figure(STORED)} inquiries`);
  const fullDir = join(WORKSPACE, 'data-full');
  await fillDatabase(fullDir, subject.site.locales[0].questionnaire, STORED);
  const inbox = await timeInbox(subject, fullDir, STORED);

  const [empty, full]: [Round[], Round[]] = [[], []];
  for (let round = 1; round <= ROUNDS; round += 1) {
    progress(`Loading the receiver, round ${round} of ${ROUNDS}`);
    const [onEmpty, onFull] = await runRound(subject, join(WORKSPACE, `data-empty-${round}`), fullDir);
    empty.push(onEmpty);
    full.push(onFull);
  }

  const typical = (rounds: Round[], key: keyof Round): number => median(rounds.map((round) => round[key]));
  const row = (name: string, rounds: Round[]): string[] => {
    const rates = rounds.map(({ perSecond }) => perSecond);
    const spread = `${figure(Math.min(...rates))} to ${figure(Math.max(...rates))}`;
    return [name, ...COLUMNS.map(({ key, show }) => show(typical(rounds, key))), spread];
  };
  const targets = COLUMNS.filter(({ key }) => key !== 'p50').map(({ key, title }): Target => {
    const change = typical(full, key) / typical(empty, key) - 1;
    const goal = `${title}: the full database within ${100 * TOLERANCE}% of the empty one`;
    return [goal, `${change > 0 ? '+' : ''}${percent(change)}`, Math.abs(change) <= TOLERANCE];
  });
  return [
    table(
      ['Database', ...COLUMNS.map(({ title }) => title), 'Per second, all rounds'],
      [row('Empty', empty), row(`${figure(STORED)} inquiries`, full)],
    ),
    targetTable([...targets, inbox]),
    `Medians of ${ROUNDS} rounds, each of ${figure(MEASURED)} inquiries over ${CONNECTIONS} connections, after ` +
      `${figure(WARM_UP)} to warm up. This disk syncs a 4 kB write in ${figure(syncTime(join(WORKSPACE, 'sync')), 2)} ms.`,
  ];
}
