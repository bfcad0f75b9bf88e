import type { Delivery } from '../../site/types.ts';
import type { Adapter, FormTarget, Destinations } from './adapter.ts';
import { emailTarget } from './email.ts';
import { formspree, formspreeTarget } from './formspree.ts';
import { netlify, netlifyTarget } from './netlify.ts';
import { receiver, receiverTarget } from './receiver.ts';
import { web3forms, web3formsTarget } from './web3forms.ts';

export const ADAPTERS: Record<Exclude<Delivery['type'], 'email'>, Adapter> = {
  receiver,
  netlify,
  formspree,
  web3forms,
};

export function formTarget(delivery: Delivery, destinations: Destinations): FormTarget {
  switch (delivery.type) {
    case 'receiver':
      return receiverTarget(delivery.url, destinations);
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
