/** Whether visitors, search engines and mail can get to the addresses that the site names. */
import { BlockList } from 'node:net';
import type { Environment } from '../../site/load.ts';
import type { Site } from '../../site/types.ts';
import { blocker, hint, SITE_FILE, type Finding } from '../finding.ts';
import { SAMPLE } from '../samples.ts';

const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|home\.arpa)$/;
const RESERVED_NAME = /(^|\.)(example|test|invalid|example\.(com|net|org))$/;

const LOCAL_ADDRESSES = new BlockList();
LOCAL_ADDRESSES.addSubnet('0.0.0.0', 8);
LOCAL_ADDRESSES.addSubnet('10.0.0.0', 8);
LOCAL_ADDRESSES.addSubnet('127.0.0.0', 8);
LOCAL_ADDRESSES.addSubnet('172.16.0.0', 12);
LOCAL_ADDRESSES.addSubnet('192.168.0.0', 16);

export const isLocalHost = (host: string): boolean => LOCAL_NAME.test(host) || LOCAL_ADDRESSES.check(host);

export const isWithin = (host: string, domain: string): boolean => host === domain || host.endsWith(`.${domain}`);

/** Nobody types a reserved name by accident, so one other than the sample's is taken for a rehearsal. */
export function checkHost(file: string, field: string, host: string): Finding[] {
  if (isWithin(host, SAMPLE.domain)) return [blocker(file, field, `is still at ${SAMPLE.domain}. Put in your own`)];
  if (!RESERVED_NAME.test(host)) return [];
  return [hint(file, field, `is at ${host}, a name reserved for examples. That serves for a rehearsal only`)];
}

export function checkMailboxes(file: string, field: string, addresses = ''): Finding[] {
  return (addresses.toLowerCase().match(/(?<=@)[^\s,;>]+/g) ?? []).flatMap((host) => checkHost(file, field, host));
}

export function checkPublicUrl(file: string, field: string, url: string): Finding[] {
  const { protocol, hostname } = new URL(url);
  if (isLocalHost(hostname)) {
    return [blocker(file, field, `is at ${hostname}, which visitors cannot reach. Put in the public address`)];
  }
  const insecure = blocker(file, field, 'starts with http://, so inquiries would travel unencrypted. Use https://');
  return [...(protocol === 'https:' ? [] : [insecure]), ...checkHost(file, field, hostname)];
}

export function checkAddress({ config }: Site, { SITE_URL, PREVIEW }: Environment): Finding[] {
  const findings = SITE_URL
    ? checkPublicUrl('.env', 'SITE_URL', SITE_URL)
    : checkPublicUrl(SITE_FILE, 'url', config.url);
  if (!config.preview) return findings;
  const fix = PREVIEW ? 'Remove it here, and PREVIEW from .env or the environment' : 'Remove it';
  return [...findings, blocker(SITE_FILE, 'preview', `is on, which keeps search engines away. ${fix}`)];
}
