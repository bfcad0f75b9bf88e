/** Whether an inquiry gets to a person. */
import { ReceiverError } from '../../receiver/errors.ts';
import { readServerSettings } from '../../receiver/node/settings.ts';
import { readSettings } from '../../receiver/settings.ts';
import type { Environment } from '../../site/load.ts';
import type { Site } from '../../site/types.ts';
import { blocker, hint, SITE_FILE, type Finding } from '../finding.ts';
import { checkHost, checkMailboxes, checkPublicUrl } from '../hosts.ts';

const STAND_IN = /^(.)\1*$|^(your|my_?form|form_?id|example|sample|todo|changeme|abcd|1234)/i;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function checkDelivery({ config }: Site, environment: Environment): Finding[] {
  const { delivery, contact } = config;
  const findings = checkMailboxes(SITE_FILE, 'contact.email', contact.email);
  const refuseKey = (name: string, service: string): Finding =>
    blocker(SITE_FILE, `delivery.${name}`, `is not a real one. Copy yours from ${service}`);

  if (delivery.type === 'receiver') {
    findings.push(...(delivery.url ? checkRemoteReceiver(delivery.url) : checkReceiver(environment)));
  } else if (delivery.type === 'formspree' && STAND_IN.test(delivery.formId)) {
    findings.push(refuseKey('formId', 'Formspree'));
  } else if (delivery.type === 'web3forms') {
    const { accessKey } = delivery;
    if (!UUID.test(accessKey) || /^(0{8}|12345678)-/.test(accessKey))
      findings.push(refuseKey('accessKey', 'Web3Forms'));
  } else if (delivery.type === 'netlify') {
    findings.push(
      hint(SITE_FILE, 'delivery', "needs form detection and a notification. Turn both on in Netlify's settings"),
    );
  }
  return findings;
}

function checkRemoteReceiver(url: string): Finding[] {
  return [
    ...checkPublicUrl(SITE_FILE, 'delivery.url', url),
    hint(SITE_FILE, 'delivery.url', 'names a receiver elsewhere. Try its mail there: npm run inquiries -- test-mail'),
  ];
}

function checkReceiver(environment: Environment): Finding[] {
  try {
    readServerSettings(environment);
    const { smtpUrl, mailFrom, mailTo, webhookUrl, webhookSecret } = readSettings(environment);
    const unmailed = `is not set, so nobody would hear of an inquiry. Set it, or choose another delivery in ${SITE_FILE}`;
    const unsigned = 'is not set, so the webhook is not signed. Slack needs no signature; anything of your own does';
    return [
      ...(smtpUrl || webhookUrl ? [] : [blocker('.env', 'SMTP_URL', unmailed)]),
      ...(smtpUrl ? checkHost('.env', 'SMTP_URL', new URL(smtpUrl).hostname) : []),
      ...(webhookUrl ? checkHost('.env', 'WEBHOOK_URL', new URL(webhookUrl).hostname) : []),
      ...(webhookUrl && !webhookSecret ? [hint('.env', 'WEBHOOK_SECRET', unsigned)] : []),
      ...checkMailboxes('.env', 'MAIL_FROM', mailFrom),
      ...checkMailboxes('.env', 'MAIL_TO', mailTo),
    ];
  } catch (error) {
    if (!(error instanceof ReceiverError)) throw error;
    return [blocker('.env', undefined, error.message.replace(/\.$/, ''))];
  }
}
