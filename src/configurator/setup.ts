import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import type { Delivery, Offer } from '../site/types.ts';

/** What the build tells the form, as JSON in the page. */
export interface Setup {
  offer: Offer;
  delivery: Delivery['type'];
  target: FormTarget;
  email: string;
  /** The same in all languages, and different for sites that share an origin. */
  draftKey: string;
}
