import type { FormTarget } from '../inquiry/delivery/adapter.ts';
import { formTarget } from '../inquiry/delivery/index.ts';
import { absolute, receiverPath, receiverUrl } from '../site/addresses.ts';
import type { Form, Site } from '../site/types.ts';

/** Where a form posts to. The form and the CSP both follow from it. */
export function formTargetOf(site: Site, { thanks, questionnaire }: Form): FormTarget {
  return formTarget(site.config.delivery, {
    receiver: receiverUrl(site, questionnaire.form) ?? receiverPath(site, questionnaire.form),
    thanksUrl: absolute(site, thanks.path),
    email: site.config.contact.email,
    questionnaire,
  });
}
