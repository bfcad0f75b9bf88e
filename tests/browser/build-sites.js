import { buildSite, LARGE } from '../support/sites.js';

const DELIVERIES = [
  { type: 'netlify' },
  { type: 'formspree', formId: 'abcd1234' },
  { type: 'web3forms', accessKey: 'the-key' },
  { type: 'email' },
];

export default async function buildSites() {
  await buildSite('standard');
  await Promise.all([
    buildSite('large', LARGE, { SITE_URL: 'https://host.example/agentur/' }),
    ...DELIVERIES.map((delivery) =>
      buildSite(delivery.type, { 'site.yaml': (text) => `${text}delivery: ${JSON.stringify(delivery)}\n` }),
    ),
  ]);
}
