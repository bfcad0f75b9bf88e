/** @jsxImportSource preact */
/** Shows how a value changes: its changed lines, with the words that go and those that come. */
import { diffComm } from 'node-diff3';
import type { VNode } from 'preact';
import { textsIn, type Difference, type Value } from '../documents/values.ts';
import { pathName } from './place-names.ts';
import { optionName, word } from './setup.ts';

/** Without the items' numbers, so that one more item changes only its own lines. */
function linesOf(value: Value, isWholeFile: boolean): string[] {
  return textsIn(value).flatMap(([path, text]) => {
    const name = pathName([...(isWholeFile ? [] : ['fields']), ...path.filter((part) => typeof part === 'string')]);
    const shown = path.at(-1) === 'type' || /^(true|false)$/.test(text) ? optionName(text) : text;
    return `${name && `${name}: `}${shown}`.split('\n').filter((line) => line.trim());
  });
}

type Stretch = { common?: string[]; buffer1?: string[]; buffer2?: string[] };

const wordsOf = (lines: string[] = []): string[] =>
  lines
    .join('\n')
    .split(/(?<=\s)/)
    .filter(Boolean);

const Words = ({ common, buffer1: gone = [], buffer2: added = [] }: Stretch): VNode => (
  <>
    {common?.join('')}
    {gone.length > 0 && (
      <del>
        <span class="unseen">{word('before')} </span>
        {gone.join('')}
      </del>
    )}
    {added.length > 0 && (
      <ins>
        <span class="unseen">{word('after')} </span>
        {added.join('')}
      </ins>
    )}
  </>
);

export function ShownDifference({ path, before, after }: Difference): VNode {
  const [old, next] = [before, after].map((value) => linesOf(value, path.length === 0));
  const changed = (diffComm(old!, next!) as Stretch[]).filter(({ common }) => !common);
  return (
    <>
      {changed.map(({ buffer1, buffer2 }) => (
        <p class="value">{(diffComm(wordsOf(buffer1), wordsOf(buffer2)) as Stretch[]).map(Words)}</p>
      ))}
    </>
  );
}
