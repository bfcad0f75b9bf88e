import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import type { Delivery, Offer } from '../site/types.ts';

/** What the build tells the form, as JSON in the page. */
export interface Setup {
  offer: Offer;
  delivery: Delivery['type'];
  target: FormTarget;
  agency: { name: string; email: string };
  /** The site's path, which tells sites on one origin apart. */
  base: string;
  /** The form, the privacy notice and the thank-you page, in every language. */
  detours: string[];
  /** The strings that the script needs beyond the offer's. */
  text: Record<'prefilled' | 'failed' | 'unconfirmed' | 'draftOpened', string>;
}
