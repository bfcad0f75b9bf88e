/** Puts the receiver together: the database, the endpoint and the mail. */
import type { Manifest } from '../hosting/manifest.ts';
import { createEndpoint, type NodeContext } from './endpoint/endpoint.ts';
import { createIntake } from './endpoint/intake.ts';
import { RateLimit } from './endpoint/rate-limit.ts';
import { startForwarding } from './mail/forwarding.ts';
import type { Settings } from './settings.ts';
import { databaseFile, openDatabase } from './store/database.ts';
import { Inquiries } from './store/inquiries.ts';
import { OfferHistory } from './store/offers.ts';

export interface Receiver {
  answer(c: NodeContext): Promise<Response>;
  /** Follows a new build. */
  update(site: Manifest): void;
  close(): Promise<void>;
}

export function openReceiver(settings: Settings, firstSite: Manifest): Receiver {
  const database = openDatabase(databaseFile(settings.dataDir));
  const offers = new OfferHistory(database);
  // From here on, `whenUnlocked` does the waiting.
  database.exec('PRAGMA busy_timeout = 0');

  let site = firstSite;
  const update = (next: Manifest): void => {
    site = next;
    void offers.learn(next.editions.map(({ offer }) => offer));
  };
  update(firstSite);

  const rateLimit = new RateLimit(settings.rateLimit, settings.rateWindowMs);
  // The privacy notice promises that addresses are kept for a short time, on a quiet site too.
  const sweeper = setInterval(() => rateLimit.forgetExpired(), 60_000).unref();
  const courier = startForwarding(database, settings, () => site);
  const intake = createIntake(new Inquiries(database), rateLimit, () => courier?.wake());
  const endpoint = createEndpoint(settings, offers, intake);

  return {
    answer: (c) => endpoint(c, site),
    update,
    async close() {
      clearInterval(sweeper);
      await courier?.stop();
      if (database.isOpen) database.close();
    },
  };
}
