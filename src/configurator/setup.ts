import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import type { Delivery, Offer } from '../site/types.ts';

/** What the build tells the form, as JSON in the page. */
export interface Setup {
  offer: Offer;
  delivery: Delivery['type'];
  target: FormTarget;
  agency: { name: string; email: string };
  /** The same in all languages, and different for sites that share an origin. */
  draftKey: string;
  /** The strings that the script needs beyond the offer's. */
  text: Record<'prefilled' | 'failed' | 'unconfirmed' | 'draftOpened', string>;
}
