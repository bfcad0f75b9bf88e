/** Host names at which nobody can be reached. */
import { BlockList } from 'node:net';
import { blocker, hint, type Finding } from './finding.ts';
import { SAMPLE } from './samples.ts';

const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|home\.arpa)$/;
const RESERVED_NAME = /(^|\.)(example|test|invalid|example\.(com|net|org))$/;

const LOCAL_ADDRESSES = new BlockList();
for (const range of ['0.0.0.0/8', '10.0.0.0/8', '127.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16']) {
  const [address = '', bits] = range.split('/');
  LOCAL_ADDRESSES.addSubnet(address, Number(bits));
}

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
