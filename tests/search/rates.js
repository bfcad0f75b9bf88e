// How often the search finds what was meant, on the frozen sample.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { searchIndex } from '../../src/discovery/search-index.ts';
import { openIndex } from '../../src/search/engine.ts';
import { loadSite } from '../../src/site/load.ts';

const sample = await loadSite({ CONTENT_DIR: join(import.meta.dirname, '../fixtures/format-1/content') });

/** A search of the sample that answers with the keys of pages. */
export async function sampleSearch(language) {
  const locale = sample.locales.find((one) => one.language === language);
  const keys = new Map([...locale.pages.values()].map(({ path, key }) => [path, key]));
  const search = await openIndex(JSON.parse(JSON.stringify(searchIndex(sample, locale))));
  return (query) => search(query).map(({ url }) => keys.get(url));
}

export async function rates(set, language) {
  const search = await sampleSearch(language);
  const queries = parse(readFileSync(join(import.meta.dirname, `queries/${set}.${language}.yaml`), 'utf8'));
  const results = Object.entries(queries).map(([query, meant]) => {
    const found = search(query);
    return { query, found, place: found.findIndex((key) => meant.includes(key)) + 1 || Infinity };
  });
  const within = (places) => results.filter(({ place }) => place <= places).length;
  const misses = results.filter(({ place }) => place > 1);
  return {
    queries: results.length,
    first: within(1),
    topThree: within(3),
    misses: misses.map(({ query, found }) => `${query}: ${found.slice(0, 3).join(', ')}`).join('\n'),
  };
}
