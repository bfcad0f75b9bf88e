import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import { formTarget } from '../inquiry/delivery/index.ts';
import { absolute, receiverPath } from '../site/addresses.ts';
import type { Locale, Site } from '../site/types.ts';

/** Where this locale's form posts to. The form and the CSP both follow from it. */
export function formTargetOf(site: Site, { thanks, details, questionnaire }: Locale): FormTarget {
  return formTarget(site.config.delivery, {
    receiverPath: receiverPath(site),
    thanksUrl: absolute(site, thanks.path),
    email: details.email,
    questionnaire,
  });
}
