import { createTransport, type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';

/** Inquiries and the password leave this machine only encrypted. Options in the URL's query override all this. */
export function transportOptions(smtpUrl: string): Record<string, unknown> {
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(smtpUrl).hostname);
  return {
    // A mail server on the same machine usually has a self-signed certificate.
    ...(isLocal ? { tls: { rejectUnauthorized: false } } : { requireTLS: true }),
    pool: true,
    maxConnections: 1,
    // Retries are the outbox's job.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    greetingTimeout: 20_000,
    socketTimeout: 60_000,
    ...parseConnectionUrl(smtpUrl),
  };
}

export const openTransport = (smtpUrl: string): Transporter => createTransport(transportOptions(smtpUrl));
