/** Passwords are stored only as scrypt hashes. */
import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of the settings that OWASP lists, and within what Cloudflare allows. So a hash holds on both runtimes. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they write an umlaut.
    scrypt(password.normalize('NFKC'), salt, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64')),
    );
  });
}

/** Takes the same time however alike the two are. */
export function isSameSecret(a: string, b: string): boolean {
  const digestOf = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();
  return timingSafeEqual(digestOf(a), digestOf(b));
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64');
  return ['scrypt', salt, await derive(password, salt)].join(':');
}

/** Without a hash it takes just as long, so that the time does not tell whether there is such an account. */
export async function isRightPassword(password: string, hash = ''): Promise<boolean> {
  const [, salt = '', key = ''] = hash.split(':');
  return isSameSecret(await derive(password, salt), key);
}
