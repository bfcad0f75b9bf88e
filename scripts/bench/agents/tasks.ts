/** What the visitor asks of their agent, made from the site's own offer. */
import type { Priority } from '../../../src/inquiry/answers.ts';
import type { Edition, Range, ServicePage } from '../../../src/site/types.ts';

/** An agent is given the `name`. It has to find the `id` on the site. */
export interface Choice {
  id: string;
  name: string;
}

export interface Wish {
  name: string;
  priority: Priority;
  /** For an item that the site has a price for. */
  featureId?: string;
}

export interface Inquiry {
  service: Choice;
  timeframe: Choice;
  typed: Record<'message' | 'name' | 'email', string>;
  scope: Wish[];
}

export interface Tasks {
  /** The service whose price range is asked for. */
  priced: Choice & { price: Range };
  simple: Inquiry;
  scoped: Inquiry;
}

const FEATURES: Priority[] = ['must', 'must', 'must', 'nice'];
const OWN_WISHES: Wish[] = [
  { name: 'Delivery dates per branch', priority: 'must' },
  { name: 'Import of our old orders', priority: 'must' },
  { name: 'Gift cards', priority: 'nice' },
  { name: 'Spare parts finder', priority: 'later' },
];

export const NEEDS = `a timeframe, and a service with a price range and ${FEATURES.length} features`;

const isSuitable = (service: ServicePage): service is ServicePage & { price: Range } =>
  service.price !== undefined && service.price.from < service.price.to && service.features.length >= FEATURES.length;

/** `undefined` if the content lacks what they need. */
export function tasksFor({ services, offer }: Edition): Tasks | undefined {
  const service = services.find(isSuitable);
  const [timeframe] = offer.timeframes;
  if (!service || !timeframe) return undefined;

  const message = 'Our dealers still order by email. We would like them to order online.';
  const simple = { service, timeframe, typed: { message, name: 'Test Name', email: 'test@firma.example' }, scope: [] };
  const features = FEATURES.map((priority, index) => {
    const { id, name } = service.features[index]!;
    return { name, priority, featureId: id };
  });
  return { priced: service, simple, scoped: { ...simple, scope: [...features, ...OWN_WISHES] } };
}
