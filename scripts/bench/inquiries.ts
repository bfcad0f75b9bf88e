/** Made-up inquiries of an ordinary size, no two alike, and databases of them. */
import { randomUUID } from 'node:crypto';
import { NOT_SURE } from '../../src/inquiry/fields.ts';
import { checkPost } from '../../src/receiver/endpoint/check-post.ts';
import { databaseFile, SqliteFile } from '../../src/server/node/sqlite.ts';
import { Inquiries } from '../../src/receiver/store/inquiries.ts';
import { Outbox } from '../../src/receiver/store/outbox.ts';
import { monthsAfter } from '../../src/receiver/store/retention.ts';
import type { Questionnaire } from '../../src/site/types.ts';

export function madeUpPost({ services: [service], timeframes, language }: Questionnaire): object {
  const submissionId = randomUUID();
  return {
    primaryService: service?.id ?? NOT_SURE,
    timeframe: timeframes[0]?.id,
    message: 'Our dealers still order by email, and we would like them to order online. '.repeat(4),
    scope: service?.features.slice(0, 3).map(({ id }) => ({ item: id, priority: 'must' })),
    name: 'Test Name',
    email: `${submissionId}@firma.example`,
    consent: 'yes',
    language,
    submissionId,
  };
}

/** Through the receiver's own checks and store, but in one transaction. */
export async function fillDatabase(dataDir: string, questionnaire: Questionnaire, count: number): Promise<void> {
  using database = new SqliteFile(databaseFile(dataDir));
  const inquiries = new Inquiries(database);
  const outbox = new Outbox(database);
  const now = Date.now();
  await database.write(() => {
    for (let stored = 0; stored < count; stored += 1) {
      const checked = checkPost(madeUpPost(questionnaire), questionnaire, questionnaire);
      if ('errors' in checked) throw new Error(`The made-up inquiry is refused: ${JSON.stringify(checked.errors)}`);
      outbox.add(inquiries.add(checked.toInquiry(), checked.submissionId, now, monthsAfter(now, 6)).id, [], false, now);
    }
  });
}

export function countStored(dataDir: string): number {
  using database = new SqliteFile(databaseFile(dataDir));
  return new Inquiries(database).count(['1']);
}
