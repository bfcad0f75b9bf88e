/**
 * Keeps what has been typed and not yet sent in the browser, for when the tab is closed or the session has ended.
 * Scripts on the public pages can read and write that storage too, so it is encrypted with the person's own key.
 */
import type { Edit } from '../desk/actions.ts';
import { setup } from './setup.ts';

const PREFIX = 'editor-unsent-';
export const TAB = crypto.randomUUID();
const OWN = PREFIX + TAB;

const key = crypto.subtle.importKey('jwk', { kty: 'oct', k: setup.key }, 'AES-GCM', false, ['encrypt', 'decrypt']);

let writing = Promise.resolve();

async function write(json: string): Promise<void> {
  if (json === '[]') return localStorage.removeItem(OWN);
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const secret = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await key, new TextEncoder().encode(json));
  localStorage.setItem(OWN, JSON.stringify([[...iv], [...new Uint8Array(secret)]]));
}

/** Where the storage is full or switched off, the page still warns before it is left. */
export function keepUnsent(edits: Edit[]): void {
  const json = JSON.stringify(edits);
  writing = writing.then(() => write(json)).catch(() => {});
}

/** Hands on what earlier tabs have left. What is another person's cannot be read, and stays. */
export async function sendLeftovers(send: (edits: Edit[]) => Promise<unknown>): Promise<void> {
  for (const name of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
    try {
      const [iv, secret] = (JSON.parse(localStorage[name]) as number[][]).map((bytes) => new Uint8Array(bytes));
      const json = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await key, secret!);
      await send(JSON.parse(new TextDecoder().decode(json)));
      localStorage.removeItem(name);
    } catch {
      continue;
    }
  }
}
