import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** Types may refer to each other, as a page has sections and a section is given its page. */
const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;]*?from '(\.[^']+\.(?:tsx?|astro))'/gm)].map(
    ([, path]) => join(dirname(file), path),
  );

test('no file imports itself through others', () => {
  const cleared = new Set();
  function follow(file, way) {
    if (way.includes(file)) throw new Error([...way.slice(way.indexOf(file)), file].join(' imports '));
    if (!cleared.has(file)) for (const next of importsOf(file)) follow(next, [...way, file]);
    cleared.add(file);
  }
  for (const file of globSync('src/**/*.{ts,tsx,astro}')) follow(file, []);
  expect(cleared.size).toBeGreaterThan(200);
});
