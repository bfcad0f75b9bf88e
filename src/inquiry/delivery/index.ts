import type { Delivery } from '../../site/types.ts';
import type { Adapter, FormTarget, Surroundings } from './adapter.ts';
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

export function formTarget(delivery: Delivery, surroundings: Surroundings): FormTarget {
  switch (delivery.type) {
    case 'receiver':
      return receiverTarget(delivery.url, surroundings);
    case 'netlify':
      return netlifyTarget(surroundings);
    case 'formspree':
      return formspreeTarget(delivery.formId, surroundings);
    case 'web3forms':
      return web3formsTarget(delivery.accessKey, surroundings);
    case 'email':
      return emailTarget(surroundings);
  }
}
