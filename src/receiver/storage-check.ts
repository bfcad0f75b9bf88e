/** Whether an inquiry could be stored right now. Only writing shows that. */
import { messageOf } from '../errors.ts';
import { MAX_BYTES } from './endpoint/read-post.ts';
import { writeState, type Database } from './store/database.ts';

/** Anybody may ask, so one good result serves for this long. */
const FRESH_MS = 1000;
const PROBE = 'storage check';

export class StorageCheck {
  private readonly database: Database;
  private checkedAt = -Infinity;
  private checking?: Promise<string | undefined>;
  /** Whether a write has failed since the last good check. */
  isInDoubt = false;

  constructor(database: Database) {
    this.database = database;
  }

  noteFailure(): void {
    this.isInDoubt = true;
  }

  /** Why nothing can be stored, if that is so. */
  async fault(): Promise<string | undefined> {
    if (!this.isInDoubt && Math.abs(Date.now() - this.checkedAt) < FRESH_MS) return undefined;
    return (this.checking ??= this.probe().finally(() => (this.checking = undefined)));
  }

  private async probe(): Promise<string | undefined> {
    const { database } = this;
    try {
      // As large as the largest post, as a nearly full disk still takes something small.
      await database.write(() => writeState(database, PROBE, String(Date.now()).padEnd(MAX_BYTES)));
      await database.write(() => writeState(database, PROBE, undefined));
    } catch (error) {
      this.isInDoubt = true;
      return messageOf(error);
    }
    this.isInDoubt = false;
    this.checkedAt = Date.now();
    return undefined;
  }
}
