import type { Manifest } from '../hosting/manifest.ts';
import type { Dispatcher } from './delivery/dispatcher.ts';
import type { RateLimit } from './rate-limit.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';
import type { Inquiries } from './store/inquiries.ts';
import type { Outbox } from './store/outbox.ts';
import type { QuestionnaireHistory } from './store/questionnaires.ts';

/** What the endpoint and the inbox work with. */
export interface ReceiverContext {
  site: Manifest;
  settings: Settings;
  database: Database;
  inquiries: Inquiries;
  outbox: Outbox;
  questionnaires: QuestionnaireHistory;
  dispatcher: Dispatcher;
  postLimit: RateLimit;
  guessLimit: RateLimit;
  /** Says that there may be new work. */
  schedule(): void;
}
