/** What all of the editor's pages share: the address, the last message, and how much is unpublished. */
import { useEffect, useReducer, useState } from 'preact/hooks';
import { Refusal } from '../files.ts';
import { ask, type Answer } from './server.ts';
import { explainRefusal, setup } from './setup.ts';

const pathNow = (): string => decodeURIComponent(location.pathname.slice(setup.root.length)).replace(/\/$/, '');

export const state = {
  path: pathNow(),
  /** Rises whenever a page has to ask for its data again. */
  revision: 0,
  status: undefined as Answer<'status'> | undefined,
  saving: 'saved' as 'saved' | 'saving' | Refusal,
  message: undefined as { text: string; isError?: boolean } | undefined,
};

const listeners = new Set<(change: unknown) => void>();

export function update(change: Partial<typeof state>): void {
  Object.assign(state, change);
  for (const listener of listeners) listener(change);
}

export function useShared(): typeof state {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return state;
}

export const hrefOf = (path: string): string => `${setup.root}${encodeURI(path)}${path && '/'}`;

export function go(path: string): void {
  if (path !== state.path) history.pushState(null, '', hrefOf(path));
  update({ path, revision: state.revision + 1, message: undefined });
}

addEventListener('popstate', () => update({ path: pathNow(), message: undefined }));

export function showFault(error: unknown): void {
  update({ message: { text: error instanceof Refusal ? explainRefusal(error) : String(error), isError: true } });
}

export const refreshStatus = (): Promise<void> =>
  ask('status').then(
    (status) => update({ status }),
    () => {},
  );

/** What a page shows. It stays on screen while it is asked for again. */
export function useAnswer<Data>(load: () => Promise<Data>, keys: unknown[] = []): Data | undefined {
  const { revision } = useShared();
  const [data, setData] = useState<Data>();
  useEffect(() => {
    let isCurrent = true;
    load().then((answer) => isCurrent && setData(answer), showFault);
    return () => void (isCurrent = false);
  }, [revision, ...keys]);
  return data;
}
