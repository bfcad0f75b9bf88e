/** Everything that was ever on offer, so that a page from before a service was removed can still be sent. */
import type { Offer, Option, OwnField } from '../../site/types.ts';
import type { Database } from './database.ts';

function union<Entry extends { id: string }>(current: Entry[], earlier: Entry[]): Entry[] {
  return [...current, ...earlier.filter(({ id }) => !current.some((option) => option.id === id))];
}

const withoutPrices = (options: Option[] = []): Option[] => options.map(({ id, name }) => ({ id, name }));

function widenFields(current: OwnField[], earlier: OwnField[]): OwnField[] {
  const widened = current.map((field) => {
    const { options } = earlier.find(({ name }) => name === field.name) ?? {};
    return field.options ? { ...field, options: union(field.options, withoutPrices(options)) } : field;
  });
  const retired = earlier
    .filter(({ name }) => !current.some((field) => field.name === name))
    .map((field) => ({ ...field, required: false, options: field.options && withoutPrices(field.options) }));
  return [...widened, ...retired];
}

/** Adds what only `other` has, by name alone: its prices no longer hold. */
function widen(offer: Offer, other: Offer): Offer {
  const unpriced = other.services.map(({ id, name, features }) => ({
    id,
    name,
    features: features.map((feature) => ({ id: feature.id, name: feature.name })),
  }));
  const current = new Set(offer.services.flatMap(({ features }) => features.map(({ id }) => id)));
  const services = union(offer.services, unpriced).map((service) => {
    const own = offer.services.find(({ id }) => id === service.id)?.features ?? [];
    const earlier = unpriced.find(({ id }) => id === service.id)?.features ?? [];
    return { ...service, features: [...own, ...earlier.filter(({ id }) => !current.has(id))] };
  });
  return {
    ...offer,
    services,
    // An older page may still ask what the form no longer does.
    omitted: [],
    ownFields: widenFields(offer.ownFields, other.ownFields),
    timeframes: union(offer.timeframes, other.timeframes),
    budgets: union(offer.budgets, other.budgets),
  };
}

export class OfferHistory {
  private readonly database: Database;
  private readonly known: Map<string, Offer>;

  constructor(database: Database) {
    const rows = database.query<Record<'language' | 'offer', string>>('SELECT language, offer FROM offers');
    this.database = database;
    this.known = new Map(rows.map(({ language, offer }) => [language, JSON.parse(offer)]));
  }

  /** The offer with all that it once had, and all that other languages have. */
  widened(offer: Offer): Offer {
    const own = this.known.get(offer.language) ?? offer;
    return [...this.known.values()].reduce(widen, own);
  }

  learn(offers: Offer[]): void {
    for (const offer of offers) this.known.set(offer.language, widen(offer, this.known.get(offer.language) ?? offer));
  }

  save(): void {
    for (const [language, offer] of this.known) {
      this.database.query('REPLACE INTO offers (language, offer) VALUES (?, ?)', language, JSON.stringify(offer));
    }
  }
}
