// In release 0.1.0, content/ui/ held every string. Those that the owner never changed would hide all later wording.
import { isMap, isScalar, parseDocument } from 'yaml';
import { RELEASES, stringFingerprint } from './fingerprints.js';

/** The owner's file without the old defaults; `undefined` if nothing is left. @param {string} text @param {string} language */
export function changedStrings(text, language) {
  const document = parseDocument(text, { schema: 'failsafe' });
  const { contents } = document;
  if (document.errors.length > 0 || !isMap(contents)) return text;

  const defaults = new Set(RELEASES['0.1.0']?.strings);
  let removed = 0;
  /** @param {import('yaml').YAMLMap} map @param {string[]} above the keys that lead to it */
  function prune(map, above) {
    map.items = map.items.filter(({ key, value }) => {
      const keys = [...above, String(key)];
      if (isMap(value)) {
        prune(value, keys);
        return value.items.length > 0;
      }
      const isDefault = defaults.has(stringFingerprint(language, keys, value));
      if (isDefault) removed++;
      return !isDefault;
    });
  }
  // The line for editors stands above the first key, and would go with it.
  const first = contents.items[0]?.key;
  if (isScalar(first) && !document.commentBefore) {
    document.commentBefore = first.commentBefore ?? null;
    first.commentBefore = null;
  }
  prune(contents, []);
  if (contents.items.length === 0) return undefined;
  return removed > 0 ? document.toString({ lineWidth: 0 }) : text;
}
