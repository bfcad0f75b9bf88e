// Takes the place of node:crypto for `accounts/passwords.ts`, in Vitest's process and in Cloudflare's runtime.
// The colleagues that tests set up by the hundred share one password, and only that is hashed at a token cost.
import { scrypt as atFullCost } from 'node:crypto';

export * from 'node:crypto';

export const QUICK_PASSWORD = 'four hasty herons';

export const scrypt = (password, salt, length, cost, done) =>
  atFullCost(password, salt, length, password === QUICK_PASSWORD ? { ...cost, N: 2 } : cost, done);
