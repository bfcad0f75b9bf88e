/** Made-up inquiries of an ordinary size, no two alike, and databases of them. */
import { randomUUID } from 'node:crypto';
import { NOT_SURE } from '../../../src/inquiry/fields.ts';
import { checkSubmission } from '../../../src/receiver/endpoint/submission.ts';
import { databaseFile, openDatabase } from '../../../src/receiver/store/database.ts';
import { Inquiries } from '../../../src/receiver/store/inquiries.ts';
import type { Offer } from '../../../src/site/types.ts';

export function madeUpPost({ services: [service], timeframes, language }: Offer): object {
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

/** Through the receiver's own checks and store, but without waiting for the disk until the end. */
export function fillDatabase(dataDir: string, offer: Offer, count: number): void {
  using database = openDatabase(databaseFile(dataDir));
  database.exec('PRAGMA synchronous = OFF');
  const inquiries = new Inquiries(database);
  for (let stored = 0; stored < count; stored += 1) {
    const checked = checkSubmission(madeUpPost(offer), offer, offer);
    if ('errors' in checked) throw new Error(`The made-up inquiry is refused: ${JSON.stringify(checked.errors)}`);
    inquiries.add(checked.toInquiry(), checked.submissionId);
  }
  database.exec('PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(TRUNCATE)');
}

export function countStored(dataDir: string): number {
  using database = openDatabase(databaseFile(dataDir));
  return Number(database.prepare('SELECT count(*) AS stored FROM inquiries').get()?.stored);
}
