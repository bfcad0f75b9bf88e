import type { Search, StoredIndex } from './engine.ts';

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

let search: Search | undefined;

export async function loadSearch(): Promise<Search> {
  const [{ openIndex }, index] = await Promise.all([import('./engine.ts'), loadJson<StoredIndex>('search.json')]);
  return (search ??= openIndex(index));
}
