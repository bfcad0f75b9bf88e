/** The number by which a visitor and the team know an inquiry, such as `K7QM-2XWD`. */
import { randomInt } from 'node:crypto';

/** No vowels, which would spell words, and nothing that looks like another character. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

/** It is random, so it does not tell how many inquiries arrive. */
export function newReference(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return `${group()}-${group()}`;
}

const REFERENCE = new RegExp(`^[${ALPHABET}]{4}-[${ALPHABET}]{4}$`);

export const isReference = (text: string): boolean => REFERENCE.test(text);

/** As people type it: in small letters, or without its hyphen. */
export const tidyReference = (text: string): string => text.toUpperCase().replace(/^(\w{4})\W?(\w{4})$/, '$1-$2');
