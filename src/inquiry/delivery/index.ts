/** The ways of delivery that `delivery` in site.yaml chooses from. */
import type { Delivery } from '../../site/types.ts';
import type { Adapter, FormTarget, Destinations } from './adapter.ts';
import { emailTarget } from './email.ts';
import { formspree, formspreeTarget, netlify, netlifyTarget, web3forms, web3formsTarget } from './form-services.ts';
import { receiver, receiverTarget } from './receiver.ts';

export const ADAPTERS: Record<Exclude<Delivery['type'], 'email'>, Adapter> = {
  receiver,
  netlify,
  formspree,
  web3forms,
};

export function formTarget(delivery: Delivery, destinations: Destinations): FormTarget {
  switch (delivery.type) {
    case 'receiver':
      return receiverTarget(destinations);
    case 'netlify':
      return netlifyTarget(destinations);
    case 'formspree':
      return formspreeTarget(delivery.formId, destinations);
    case 'web3forms':
      return web3formsTarget(delivery.accessKey, destinations);
    case 'email':
      return emailTarget(destinations);
  }
}
