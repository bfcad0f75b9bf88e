/** Fetches the generated files that search and tools need. */
import type { Search } from './engine.ts';
import type { StoredIndex } from './stored.ts';

const files = new Map<string, Promise<unknown>>();

/** Fetches a generated file of the page's language, once. A failure is not remembered. */
export function loadJson<Data>(name: string): Promise<Data> {
  const loading =
    files.get(name) ??
    fetch(document.documentElement.dataset.root + name).then((response) => {
      if (!response.ok) throw new Error(`${name} answered ${response.status}`);
      return response.json();
    });
  files.set(name, loading);
  loading.catch(() => files.delete(name));
  return loading as Promise<Data>;
}

let search: Promise<Search> | undefined;

export function loadSearch(): Promise<Search> {
  search ??= Promise.all([import('./engine.ts'), loadJson<StoredIndex>('search.json')]).then(([engine, index]) =>
    engine.openIndex(index),
  );
  search.catch(() => (search = undefined));
  return search;
}
