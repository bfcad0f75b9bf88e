import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import { formTarget } from '../inquiry/delivery/index.ts';
import { absolute, receiverPath } from '../site/addresses.ts';
import type { Edition, Site } from '../site/types.ts';

/** Where this edition's form posts to. The form and the CSP both follow from it. */
export function formTargetOf(site: Site, { thanks, details, offer }: Edition): FormTarget {
  return formTarget(site.config.delivery, {
    receiverPath: receiverPath(site),
    thanksUrl: absolute(site, thanks.path),
    email: details.email,
    offer,
  });
}
