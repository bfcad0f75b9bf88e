// Releases 0.1.0 and 0.2.0 gave each project its own copy of the engine. fingerprints.json tells their files apart
// from the owner's. For each release it has the files by the start of their git hashes, and what package.json held.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { readJson } from '../files.js';

/** @typedef {{ files: Record<string, string>, scripts: Record<string, string>, packages: string[], strings?: string[] }} Release */

/** By version, oldest first. @type {Record<string, Release>} */
export const RELEASES = readJson(fileURLToPath(new URL('fingerprints.json', import.meta.url)));

/** As git hashes a file, so that the project's own history can give the original back. @param {Buffer} bytes */
export function fingerprintOf(bytes) {
  // On Windows, git may have checked text out with other line ends.
  const plain = bytes.includes(0) ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return createHash('sha1').update(`blob ${plain.length}\0`).update(plain).digest('hex').slice(0, 12);
}

/** Of one of the interface's strings. @param {string} language @param {string[]} keys @param {unknown} value */
export const stringFingerprint = (language, keys, value) =>
  fingerprintOf(Buffer.from(JSON.stringify([language, keys, value])));

/** @param {string} path */
export const isEngineFile = (path) => Object.values(RELEASES).some(({ files }) => Object.hasOwn(files, path));

/** @param {string} path @param {Buffer} bytes */
export const isAsReleased = (path, bytes) =>
  Object.values(RELEASES).some(({ files }) => files[path] === fingerprintOf(bytes));
