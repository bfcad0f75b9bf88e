/** The environment variables, checked. An empty one counts as not set. */
import { BlockList, isIP } from 'node:net';
import { join, resolve, sep } from 'node:path';
import addressparser from 'nodemailer/lib/addressparser';
import { ReceiverError } from './errors.ts';

export type Environment = Record<string, string | undefined>;

export interface Settings {
  outDir: string;
  dataDir: string;
  host: string;
  port: number;
  /** New inquiries per client and window; 0 for no limit. */
  rateLimit: number;
  rateWindowMs: number;
  trustedProxies: BlockList;
  allowedOrigins: string[];
  smtpUrl?: string;
  mailFrom?: string;
  mailTo?: string;
  firstRetryMs: number;
}

function refuse(name: string, value: string, fix: string): never {
  throw new ReceiverError(`${name} is ${JSON.stringify(value)}. ${fix}.`);
}

const listOf = (text = ''): string[] => text.split(/[\s,]+/).filter(Boolean);

function wholeNumber(env: Environment, name: string, fallback: number, min: number, max: number): number {
  const text = env[name]?.trim() || String(fallback);
  const isGood = /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return isGood ? Number(text) : refuse(name, text, `Use a whole number from ${min} to ${max}`);
}

function proxies(text: string): BlockList {
  const list = new BlockList();
  for (const entry of text === 'none' ? [] : ['127.0.0.0/8', '::1', ...listOf(text)]) {
    const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const [family, width] = isIP(address) === 6 ? (['ipv6', 128] as const) : (['ipv4', 32] as const);
    if (!isIP(address) || Number(bits) > width) {
      refuse('TRUST_PROXY', text, 'List addresses or ranges such as 10.0.0.0/8, or write none');
    }
    list.addSubnet(address, Number(bits ?? width), family);
  }
  return list;
}

function origin(text: string): string {
  if (/^https?:\/\/[^*]+$/.test(text) && URL.canParse(text)) return new URL(text).origin;
  return refuse('ALLOWED_ORIGINS', text, 'List origins such as https://www.firma.example');
}

function mailboxes(env: Environment, name: string): string | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const found = addressparser(text, { flatten: true });
  const isGood = found.length > 0 && found.every(({ address }) => /^[^\s@]+@[^\s@]+$/.test(address));
  return isGood ? text : refuse(name, text, 'Use an email address such as info@firma.example');
}

function smtpUrl(text: string): string {
  const url = URL.parse(text);
  if (url?.hostname && /^smtps?:$/.test(url.protocol) && url.pathname.length <= 1 && !url.hash) return text;
  // The value holds a password, so it is not repeated.
  throw new ReceiverError(
    'SMTP_URL is not like smtps://user:password@mail.example:465. Percent-encode any / ? # % in user and password.',
  );
}

export function readSettings(env: Environment): Settings {
  const outDir = resolve(env.OUT_DIR || 'dist');
  const dataDir = resolve(env.DATA_DIR || '.data');
  if (join(dataDir, sep).startsWith(join(outDir, sep))) {
    refuse('DATA_DIR', dataDir, 'Choose a folder outside the built site, which is public and emptied by every build');
  }
  return {
    outDir,
    dataDir,
    host: env.HOST || '127.0.0.1',
    port: wholeNumber(env, 'PORT', 4321, 0, 65_535),
    rateLimit: wholeNumber(env, 'RATE_LIMIT', 20, 0, 1e9),
    rateWindowMs: wholeNumber(env, 'RATE_WINDOW_SECONDS', 600, 1, 86_400) * 1000,
    trustedProxies: proxies(env.TRUST_PROXY ?? ''),
    allowedOrigins: listOf(env.ALLOWED_ORIGINS).map(origin),
    smtpUrl: env.SMTP_URL ? smtpUrl(env.SMTP_URL) : undefined,
    mailFrom: mailboxes(env, 'MAIL_FROM'),
    mailTo: mailboxes(env, 'MAIL_TO'),
    firstRetryMs: wholeNumber(env, 'MAIL_RETRY_SECONDS', 5, 1, 600) * 1000,
  };
}
