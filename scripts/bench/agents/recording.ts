/**
 * A model's calls, kept so that they can be replayed on a later build. The server's address and the elements' ids
 * change from run to run, so a recording names each element by its line in the snapshot in which the model saw it.
 */
import { join } from 'node:path';
import type { Call, Route } from './session.ts';

export interface Recording {
  turns: Call[][];
  reply: string;
}

export const recordingFile = (id: string, route: Route): string =>
  join(import.meta.dirname, 'recordings', `${id}.${route}.json`);

const ORIGIN = '{origin}';

/** Such as `3: button "Continue" #0`: the first with that role and name in the client's fourth result. */
function elementsIn(shown: string[]): { uid: string; label: string }[] {
  return shown.flatMap((result, number) => {
    const lines = [...result.matchAll(/uid=(\S+) (\w* ?"[^"\n]*"|\w+)/g)];
    return lines.map(([, uid = '', name], place) => {
      const earlier = lines.slice(0, place).filter((line) => line[2] === name);
      return { uid, label: `${number}: ${name} #${earlier.length}` };
    });
  });
}

function rewrite(call: Call, change: (text: string, key: string) => string): Call {
  return JSON.parse(JSON.stringify(call), (key, value) => (typeof value === 'string' ? change(value, key) : value));
}

/** An id that the model has only guessed is in no snapshot, and stays as it is. */
export function toRecorded(call: Call, shown: string[], origin: string): Call {
  const elements = elementsIn(shown);
  return rewrite(call, (text, key) =>
    key === 'uid' ? (elements.findLast(({ uid }) => uid === text)?.label ?? text) : text.replaceAll(origin, ORIGIN),
  );
}

export function fromRecorded(call: Call, shown: string[], origin: string): Call {
  const elements = elementsIn(shown);
  return rewrite(call, (text, key) =>
    key === 'uid' ? (elements.find(({ label }) => label === text)?.uid ?? text) : text.replaceAll(ORIGIN, origin),
  );
}
