/** References such as `K7QM-2XWD`. They are random, so they do not tell how many inquiries arrive. */
import { randomInt } from 'node:crypto';

// No vowels, which would spell words, and nothing that looks like another character.
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const newReference = (): string => `${group()}-${group()}`;

export const isReference = (text: string): boolean => /^[0-9A-Z]{4}-[0-9A-Z]{4}$/.test(text);
